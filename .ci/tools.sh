# Installers that the suites share. Source this file from the repository's root.
TOOLS="${LEVELWRIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/levelwright}"
SUDO=$([ "$(id -u)" = 0 ] || echo sudo)

# need_apt PACKAGE...: installs the Debian packages that are missing.
need_apt() {
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  $SUDO apt-get update -qq
  $SUDO env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# need_conda NAME SPEC...: creates $TOOLS/NAME from conda-forge, once.
need_conda() {
  local prefix="$TOOLS/$1"
  shift
  [ -s "$prefix/conda-meta/history" ] || micromamba create -y -q -p "$prefix" -c conda-forge "$@"
}

# Puts the oldest supported Rust, with the cross targets, first on PATH.
use_cross_rust() {
  local version=1.93.1
  need_conda "rust-$version" "rust=$version" \
    rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu,aarch64-linux-android,aarch64-apple-ios}="$version"
  export PATH="$TOOLS/rust-$version/bin:$PATH" CARGO_TARGET_DIR="$PWD/target/cross"
}

# Puts kotlinc and its Java on PATH.
use_kotlin() {
  local version=2.3.20
  need_conda "kotlin-$version" "kotlin=$version" openjdk=17
  # kotlinc finds its own files through CONDA_PREFIX.
  export CONDA_PREFIX="$TOOLS/kotlin-$version" PATH="$TOOLS/kotlin-$version/bin:$PATH"
}

# Puts dotnet on PATH.
use_dotnet() {
  local version=8.0.408
  need_conda "dotnet-$version" "dotnet-sdk=$version"
  export DOTNET_ROOT="$TOOLS/dotnet-$version/lib/dotnet"
  export PATH="$DOTNET_ROOT:$PATH" DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
}

# Makes cargo build for Windows, and run what it builds under Wine.
use_windows() {
  local version=1.93.1 mirror options
  need_apt gcc-mingw-w64-x86-64-win32 mmdebstrap debian-archive-keyring
  need_conda "rust-src-$version" "rust=$version" "rust-src=$version"
  # Debian 12's Wine lacks a library that Rust's standard library loads, so Debian 13's gets a root.
  WINE_ROOT="$TOOLS/wine-trixie"
  if [ ! -e "$WINE_ROOT/.complete" ]; then
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mapfile -t options < <(apt-config dump | grep -iE '^Acquire::(Check-|https?::)')
    $SUDO rm -rf --one-file-system "$WINE_ROOT"
    $SUDO mmdebstrap --quiet --variant=apt --include=wine,wine64 "${options[@]/#/--aptopt=}" \
      trixie "$WINE_ROOT" "deb $mirror trixie main"
    $SUDO touch "$WINE_ROOT/.complete"
  fi
  export PATH="$TOOLS/rust-src-$version/bin:$PATH" CARGO_TARGET_DIR="$PWD/target/windows"
  # conda-forge has no standard library for this target, so cargo builds one from source.
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std CARGO_BUILD_TARGET=x86_64-pc-windows-gnu
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="$SUDO $PWD/.ci/wine $WINE_ROOT"
}

# Builds programs against dist/, as a user would. Source this file from the repository's root.
source .ci/tools.sh
PROGRAMS="$PWD/target/bindings"
mkdir -p "$PROGRAMS"

# build_c NAME...: compiles bindings/c/NAME.c to $PROGRAMS/NAME.
build_c() {
  cargo xtask c
  for name in "$@"; do
    cc -std=c99 -O2 -g -Wall -Wextra -pedantic -Werror -Idist/c/include "bindings/c/$name.c" \
      -Ldist/c/lib -llevelwright_ffi -Wl,-rpath,"$PWD/dist/c/lib" -o "$PROGRAMS/$name"
  done
}

# build_csharp NAME...: compiles bindings/csharp/NAME to $PROGRAMS/csharp/NAME.dll.
build_csharp() {
  use_dotnet
  cargo xtask csharp
  for name in "$@"; do
    dotnet build "bindings/csharp/$name" -c Release -v quiet --disable-build-servers \
      --artifacts-path "$PROGRAMS/dotnet" -o "$PROGRAMS/csharp" -warnaserror
  done
}

# Compiles the binding, its examples and its tests, for run_kotlin.
build_kotlin() {
  need_apt libjna-java libgoogle-gson-java
  use_kotlin
  cargo xtask kotlin
  JAVA_OPTS=-Xmx2g kotlinc dist/kotlin/kotlin bindings/kotlin/{examples,tests} -cp "$JARS" \
    -Werror -include-runtime -d "$PROGRAMS/kotlin.jar"
}

# run_kotlin CLASS ARGUMENT...
run_kotlin() {
  LC_ALL=C.UTF-8 java -cp "$PROGRAMS/kotlin.jar:$JARS" -Djna.library.path=dist/kotlin/lib \
    -Djna.boot.library.path="/usr/lib/$(uname -m)-linux-gnu/jni" "$@"
}
JARS=/usr/share/java/jna.jar:/usr/share/java/gson.jar

# Builds the command, and names it in $LEVELWRIGHT for tests that run it.
use_command() {
  # With --workspace it shares its dependencies with `cargo test --workspace`.
  cargo build --locked --workspace --bin levelwright
  export LEVELWRIGHT="${CARGO_TARGET_DIR:-$PWD/target}/debug/levelwright"
}

# Publishes a site with one pack, which makes levels 2 and 3 gradients, and names its folder in $SITE.
publish_site() {
  use_command
  export SITE="$PROGRAMS/published"
  rm -rf "$SITE" "$SITE.keys"
  "$LEVELWRIGHT" pack keygen --out "$SITE.keys" >/dev/null 2>&1
  printf "levels = '2-3'\nforce_mode = 'gradient'\n" >"$SITE.toml"
  "$LEVELWRIGHT" pack publish adventure "$SITE.toml" --key "$SITE.keys/levelwright.key" --site "$SITE" --title Test
  cp "$SITE.keys/levelwright.pub" "$SITE"
}

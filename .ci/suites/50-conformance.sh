# The conformance set on x86-64 and on aarch64.
source .ci/tools.sh
cargo run --release --locked -p levelwright-conformance -- check

need_apt gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
use_cross_rust
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
cargo run --release --locked -p levelwright-conformance --target aarch64-unknown-linux-gnu -- check

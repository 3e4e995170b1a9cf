# Both native bindings type-check for phones. HTTPS is left out, since it needs their C compilers.
source .ci/tools.sh
use_cross_rust
cargo check --locked -p levelwright-ffi -p levelwright-uniffi --no-default-features \
  --target aarch64-linux-android --target aarch64-apple-ios

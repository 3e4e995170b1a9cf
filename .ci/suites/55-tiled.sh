# Tiled's own renderer and the `tiled` crate read the maps.
source .ci/bindings.sh
need_apt tiled
use_command
cargo test --locked --workspace --test tiled -- --ignored

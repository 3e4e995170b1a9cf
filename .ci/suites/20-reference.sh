# The tests that read outside tables and physics files, which are ignored by default.
export LEVELWRIGHT_SHARED="${LEVELWRIGHT_SHARED:-$PWD/../shared}"
cargo test --workspace --locked --test 'reference*' -- --ignored

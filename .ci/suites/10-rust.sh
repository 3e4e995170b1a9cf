# The README's test command, then the formatter, the linter and the docs.
cargo test --workspace --locked
cargo fmt --all --check
cargo clippy --workspace --all-targets --all-features --locked -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc -p levelwright --no-deps --all-features --locked
cargo fmt --manifest-path fuzz/Cargo.toml --check
# Checking needs no libFuzzer, and naming one skips its C++ build.
CUSTOM_LIBFUZZER_PATH=unused/libfuzzer.a cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --locked -- -D warnings

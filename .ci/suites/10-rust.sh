# The README's test command, then the formatter, the linter and the docs.
cargo test --workspace --locked
cargo fmt --all --check
cargo clippy --workspace --all-targets --all-features --locked -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc -p levelwright --no-deps --all-features --locked

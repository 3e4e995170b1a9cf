# The tests of the command, files and saves, and the conformance set, on Windows under Wine.
source .ci/tools.sh
use_windows
cargo test --locked -p levelwright-cli -p levelwright-io --test cli --test files --test saves --test samples
cargo run --locked -p levelwright-conformance -- check
# Code for Windows alone is linted nowhere else.
cargo clippy --locked -p levelwright-cli -p levelwright-io -- -D warnings

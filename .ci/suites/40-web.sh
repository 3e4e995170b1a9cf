# The JavaScript package in Node, and the studio in Chromium. Each checks the conformance set.
source .ci/tools.sh
need_apt chromium
cargo xtask studio --build-only
# The content tests publish a pack with it.
cargo build --locked -p levelwright-cli
for folder in bindings/js studio; do
  npm --prefix "$folder" run --silent lint
  npm --prefix "$folder" test --silent
done

# The JavaScript package in Node, and the studio in Chromium, which both check the conformance set.
# Then the installed package through each bundler.
source .ci/bindings.sh
need_apt chromium
cargo xtask studio --build-only
# The content tests publish a pack with it.
use_command
for folder in bindings/js studio; do
  npm --prefix "$folder" run --silent lint
  npm --prefix "$folder" test --silent
done
npm --prefix bindings/js/bundlers ci --silent --ignore-scripts
npm --prefix bindings/js/bundlers test --silent

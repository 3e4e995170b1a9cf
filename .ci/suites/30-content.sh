# Packs through real nginx on loopback, then syncs and saves that are killed at random points.
source .ci/tools.sh
need_apt nginx-light openssl
export PATH="$PATH:/usr/sbin"
# The whole workspace is named so that the first suite's build is used again.
cargo test --workspace --locked --test cli --test kills -- --ignored --nocapture

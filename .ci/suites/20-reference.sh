# The tests that read outside tables and physics files, which are ignored by default.
if [ -z "${LEVELWRIGHT_SHARED:-}" ] && [ ! -d ../shared/reference ]; then
  echo "This suite needs published colour tables, and games' physics and traces, which are not in this"
  echo 'repository. They are not in ../shared either, and LEVELWRIGHT_SHARED names no other folder.'
  exit "$NOT_RUN"
fi
export LEVELWRIGHT_SHARED="${LEVELWRIGHT_SHARED:-$PWD/../shared}"
cargo test --workspace --locked --test 'reference*' -- --ignored
cargo test --workspace --locked --lib -- --ignored ::shared_

# Each part of the library builds by itself, and gives the pinned levels without the others.
alone() { cargo "$1" --locked -p levelwright --no-default-features --features "${@:2}"; }

for features in tower rounds adventure rules rounds,rules tower,playtest adventure,playtest measure schema,signatures; do
  alone clippy "$features" -- -D warnings
done
alone test tower --test parts
alone test rounds,rules --test parts
crates=$(alone tree tower,adventure --edges normal --prefix none)
if grep -E '^(toml|icu|csv|rmpfit)' <<<"$crates"; then
  echo 'Generating and playing must not need the rules reader.' >&2
  exit 1
fi

#!/usr/bin/env bash
# Prints what one level costs in each native binding beside Rust, as the best of many rounds.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/bindings.sh
{ build_c cost; build_csharp Tests; build_kotlin; } >&2

for game in tower adventure; do
  job=("game = '$game'" 2000 200) # The rules, the rounds, and the levels in a round.
  rust=$(cargo run -q --release --locked -p levelwright-conformance --example cost -- "${job[@]}")
  row() {
    local name=$1 nanoseconds
    nanoseconds=$("${@:2}")
    awk -v game=$game -v name="$name" -v each="$nanoseconds" -v rust="$rust" \
      'BEGIN { printf "%-10s %-10s %7.2f us %5.1f x\n", game, name, each / 1000, each / rust }'
  }
  row Rust echo "$rust"
  row C "$PROGRAMS/cost" "${job[@]}" structs
  row 'C, JSON' "$PROGRAMS/cost" "${job[@]}" json
  row 'C#' dotnet "$PROGRAMS/csharp/Tests.dll" cost "${job[@]}"
  row Kotlin run_kotlin tests.MainKt cost "${job[@]}"
done

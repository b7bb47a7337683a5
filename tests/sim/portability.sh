#!/usr/bin/env bash
# Flies the conformance runs as built by gcc and clang, at -O0 and -O3, and for ARM64 under qemu.
# Needs gcc, clang, gcc-aarch64-linux-gnu, libc6-dev-arm64-cross, qemu-user and python3.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
core=$here/../../core
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 "$here/tabulate_runs.py" "$here/../fixtures/conformance.jsonl" "$scratch/runs.c"

fly() { # RUNNER COMPILER FLAGS...
    local runner=$1
    shift
    "$@" -ffp-contract=off -I"$core" -I"$here" "$core"/sim/*.c "$here/conformance.c" "$scratch/runs.c" -lm -o "$scratch/fly"
    "$runner" "$scratch/fly" >"$scratch/results" || { grep '^not ok' "$scratch/results"; echo "differs: $*"; exit 1; }
    echo "same bits in $(grep -c '^ok' "$scratch/results") runs: $*"
}

for level in -O0 -O3; do
    fly env gcc $level
    fly env clang $level
    fly qemu-aarch64 aarch64-linux-gnu-gcc -static $level
done

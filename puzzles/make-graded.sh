#!/bin/sh
# Makes the graded collection: ten puzzles of each kind, tier and size, each file beside its answers.
set -eu
cd "$(dirname "$0")"

for kind in tracks lightup; do
    for tier in easy tricky hard expert; do
        for size in 7x7 10x10 15x15; do
            name="$kind/graded/$tier-$size"
            pytracks generate "$kind" --size "$size" --difficulty "$tier" --count 10 --seed 2026 --timeout 0 \
                -o "$name.txt" --answers "$name.solved.txt"
        done
    done
done

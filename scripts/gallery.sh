#!/usr/bin/env bash
# Draws the pictures of docs/maze-generators.md. PATHLAB names the program, if it is not the release build.
set -euo pipefail
cd "$(dirname "$0")/.."
pathlab=${PATHLAB:-target/release/pathlab}
mkdir -p docs/gallery

draw() {
    local picture=$1 generator=$2 size=$3
    shift 3
    # Each call warns that a picture cannot be read back.
    "$pathlab" generate maze --generator "$generator" --size "$size" --seed 1 "$@" \
        -o "docs/gallery/$picture.svg" 2>&1 | sed '/^warning:/d' >&2
}

for generator in backtracker hunt-and-kill growing-tree growing-forest kruskal prim-true prim-simplified \
    prim-modified aldous-broder wilson eller division binary-tree sidewinder braid unicursal sparse; do
    draw "$generator" "$generator" 16x16
done
draw oldest growing-tree 16x16 --param pick=oldest
draw hex wilson 13x11 --topology hex
draw weave backtracker 12x12 --topology weave --param crossings=0.5
draw 3d backtracker 6x6x3
draw mask kruskal 18x18 --param mask=docs/gallery/ring.txt

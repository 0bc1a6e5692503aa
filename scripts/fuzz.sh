#!/usr/bin/env bash
# Fuzzes readers with cargo-fuzz, starting from files that the lab itself writes. A find lands in fuzz/artifacts.
# Usage: fuzz.sh [SECONDS [READER...]]. The default is ten minutes for each reader.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
export PATHLAB=${PATHLAB:-$root/target/release/pathlab}
seconds=${1:-600}
readers=("${@:2}")
((${#readers[@]})) || readers=(ship treasure maze blocks posts num maz picture map scen scenario results replies game)

# The sanitizers need a nightly compiler, and the readers are safe Rust.
cargo fuzz build --sanitizer none --debug-assertions
fuzzer=$root/fuzz/target/$(rustc --print host-tuple)/release/reader

make() { "$PATHLAB" generate "$@" >/dev/null 2>&1; }

seed() {
    case $1 in
    ship) make ship --size 5x4 --count 2 -o "$2/a.txt" ;;
    treasure) for task in value time time-known; do make treasure --size 5x4 --task $task -o "$2/$task.txt"; done ;;
    maze) for topology in square hex weave 3d; do make maze --size 5x4 --topology $topology -o "$2/$topology.maze"; done ;;
    blocks) make maze --size 4x3 -o "$2/a.txt" && printf '1,0,1\n1,0,1\n' >"$2/b" ;;
    posts) printf '+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n' >"$2/a" && printf 'o---o   o\n|       |\no   o---o\n' >"$2/b" ;;
    num) printf '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n' >"$2/a" ;;
    maz) head -c 256 /dev/zero | tr '\0' '\17' >"$2/a" ;;
    picture) printf 'BM>\0\0\0\0\0\0\0006\0\0\0(\0\0\0\2\0\0\0\1\0\0\0\1\0\30\0' | cat - /dev/zero | head -c 62 >"$2/a" || true
        make maze --size 2x2 -o "$2/b.png" ;;
    map) make grid --size 9x8 -o "$2/a.map" ;;
    scen) make grid --size 9x8 -o g.map && printf 'version 1\n0\tg.map\t9\t8\t1\t1\t2\t2\t1.414\n' >"$2/a" ;;
    scenario) for file in "$root"/scenarios/*.json; do grep -v '"about"' "$file" >"$2/${file##*/}"; done ;;
    results)
        echo '{"format": 1, "cases": {"problem": "maze", "size": ["2x2", "4x4"]}}' >small.json
        "$PATHLAB" run small.json --only bfs,dfs --samples 3 --out small >/dev/null 2>&1
        cp small/results.jsonl small/run.json "$2" ;;
    replies) printf '\15\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1' >"$2/a" ;;
    game) cp "$root"/lab/play/tests/fixtures/format-1/{*.game,scores/*} "$2" ;;
    *) echo "there is no reader called $1" >&2 && exit 2 ;;
    esac
}

failed=0
for reader in "${readers[@]}"; do
    corpus=$root/fuzz/corpus/$reader
    scratch=$(mktemp -d)
    mkdir -p "$corpus" "$root/fuzz/artifacts"
    if (cd "$scratch" && seed "$reader" "$corpus" && READER=$reader "$fuzzer" "$corpus" -max_total_time="$seconds" \
        -max_len=4096 -timeout=20 -rss_limit_mb=2500 -artifact_prefix="$root/fuzz/artifacts/$reader-" 2>log); then
        echo "$reader: $(tail -1 "$scratch/log")"
    else
        failed=1
        echo "$reader: FAILED" && grep -A2 -E 'panicked|ERROR|Test unit' "$scratch/log"
    fi
    rm -r "$scratch"
done
exit $failed

#!/usr/bin/env bash
# Fuzzes readers with cargo-fuzz, starting from files that the lab itself writes. A find lands in fuzz/artifacts.
# Usage: fuzz.sh [SECONDS [READER...]]. The default is ten minutes for each reader.
# Kinds of file that are joined by a comma share one run, which gives each input to all of them.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
export PATHLAB=${PATHLAB:-$root/target/release/pathlab}
seconds=${1:-600}
readers=("${@:2}")
((${#readers[@]})) || readers=(ship treasure maze blocks posts lines "num,maz" picture map scen "dynamic,patch" tiled ros npy
    cost-file scenario results replies game)

# The sanitizers need a nightly compiler, and the readers are safe Rust.
cargo fuzz build --sanitizer none --debug-assertions
fuzzer=$root/fuzz/target/$(rustc --print host-tuple)/release/reader

make() { "$PATHLAB" generate "$@" >/dev/null 2>&1; }

seed() {
    case $1 in
    ship) make ship --size 5x4 --count 2 -o "$2/a.txt" ;;
    treasure) for task in value time time-known; do make treasure --size 5x4 --task $task -o "$2/$task.txt"; done ;;
    maze) for topology in square hex weave 3d; do make maze --size 5x4 --topology $topology -o "$2/$topology.maze"; done ;;
    blocks)
        printf '5 4\n  # ###\n  #S  #\n  #G# #\n  #####\n' >"$2/a" && printf ',0,1,2\n0,1,0,1\n1,1,,1\n2,1,0.0,1\n' >"$2/b"
        printf '{"rows": [[1, 0, 1], ["#", null, true]]}' >"$2/c" && printf 'm = [[1. 0. 1.]\n [1. 0. 1.]]' >"$2/d" ;;
    lines) printf '╷ ╶─┬─┐\n├─╴ │ │\n└───┴ ╵\n' >"$2/a" && printf ' _ _ _\n|_ S  |\n|_ _|G|\n' >"$2/b" ;;
    posts) printf '+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n' >"$2/a" && printf 'o---o   o\n|       |\no   o---o\n' >"$2/b" ;;
    num,maz)
        printf '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n' >"$2/a"
        head -c 256 /dev/zero | tr '\0' '\17' >"$2/b" ;;
    picture)
        # Plain pixels, in which a small change reaches the code that finds marks and blocks.
        { printf 'P5 13 13 255\n' && for _ in 1 2; do printf '%013d' 0 && printf '0~~~~~0~~~~~0%.0s' 1 2 3 4 5; done && printf '%013d' 0; } |
            tr '0~' '\0\377' >"$2/a"
        printf 'P3 4 3 1\n0 0 0 0 1 0 0 0 0 0 0 0\n0 0 0 1 1 1 1 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0 0 0\n' >"$2/b"
        make maze --size 2x2 -o "$2/c.png" ;;
    map) make grid --size 9x8 -o "$2/a.map" && printf 'type octile-corner\nheight 2\nwidth 2\nmap\n22\n22\n.@\n..\n' >"$2/b" ;;
    dynamic,patch)
        printf 'type patch\npatches 1\npatch 0\nheight 1\nwidth 2\nmap\n@.\n' | tee p.patch >"$2/a"
        printf 'version 2\nheight 3\nwidth 3\ncost 1 octile\npatch p.patch\ncommands\nP 0 0 1 1\nQ 0 0 0 2 2 4\n' >"$2/b" ;;
    npy) printf "\x93NUMPY\1\0\x3a\0{'descr': '|u1', 'fortran_order': False, 'shape': (2, 2)}\n\1\2\0\4" >"$2/a" ;;
    cost-file) printf 'symbol,cost\na 2\nb;1,5\n. 1\n' >"$2/a" ;;
    tiled)
        echo '<map orientation="orthogonal" width="2" height="1"><tileset firstgid="1"><tile id="0"><properties>
            <property name="cost" value="2"/></properties></tile></tileset><layer><data encoding="csv">1,1</data></layer></map>' >"$2/a"
        echo '{"orientation": "orthogonal", "width": 2, "height": 1, "layers": [{"type": "tilelayer", "data": [1, 1]}],
            "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "properties": [{"name": "cost", "value": 2}]}]}]}' >"$2/b" ;;
    ros)
        printf 'P2 3 1 255 254 205 0\n' >m.pgm
        printf 'image: m.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n' >"$2/a" ;;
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

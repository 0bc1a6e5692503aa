#!/usr/bin/env bash
# Tests what needs packages from PyPI and npm: the wheel in a fresh environment, and the example peers.
# Arguments go to `maturin build`.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 -m venv "$scratch/venv"
# shellcheck source=/dev/null
source "$scratch/venv/bin/activate"
install() { pip install --quiet --disable-pip-version-check "$@"; }
install maturin pandas -r plugins/examples/peers/requirements.txt
maturin build --quiet --locked --out "$scratch/wheels" "$@"
install "$scratch"/wheels/*.whl
cd "$scratch"

# The README's solver and the tutorial, as they are written.
blocks() { sed -n "/^\`\`\`$1/,/^\`\`\`\$/{/^\`\`\`/!p}" "$checkout/$2"; }
blocks python README.md >first.py
pathlab plugin check first.py --trials 20
blocks python docs/python-tutorial.md >bfs.py
blocks sh docs/python-tutorial.md | bash -e
python - <<'PYTHON'
import pandas, pathlab
rows = pandas.DataFrame(pathlab.load("ranking")).set_index("algorithm")
assert rows.loc["my-bfs", "language"] == "Python" and rows.loc["my-bfs", "cost"] == rows.loc["bfs", "cost"], rows
PYTHON

cp -r "$checkout/plugins/examples/peers" peers
npm install --silent --prefix peers
pathlab plugin check peers --trials 100

# With the next looser corner rule, each peer must be caught.
sed -i 's/\.only_when_no_obstacle/.if_at_most_one_obstacle/; s/\.OnlyWhenNoObstacles/.IfAtMostOneObstacle/' peers/*.{py,js}
for peer in pypi-pathfinding-astar npm-pathfinding-astar npm-pathfinding-jps; do
    pathlab plugin check peers --only $peer >check.txt && exit 1
    grep -q 'cuts the corner' check.txt
done
echo "The wheel and the peers pass."

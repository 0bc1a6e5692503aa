#!/usr/bin/env bash
# Builds the lab, and runs the tour with the libraries in plugins/ beside the stock ones. Arguments go to `pathlab run`.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked
exec "${CARGO_TARGET_DIR:-target}/release/pathlab" run scenarios/tour.json --plugins plugins "$@"

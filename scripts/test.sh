#!/usr/bin/env bash
# Runs every test. Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh
# The tests load the stock libraries, and `cargo test` alone builds none of them.
cargo build --workspace --locked --lib --bins --tests --examples
cargo test --workspace --locked "$@"

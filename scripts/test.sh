#!/usr/bin/env bash
# Runs every test; or, with --posix first, those of workers and programs against the POSIX back end.
# Other arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh procps
# The tests load the stock libraries, and `cargo test` alone builds none of them.
cargo build --workspace --locked --lib --bins --tests --examples
if [[ ${1-} != --posix ]]; then
    exec cargo test --workspace --locked "$@"
fi

# These spend their time on files, documents and compilers, and ask nothing of a worker that the others do not.
skipped=(paper:: reading:: reporting:: stored:: plugins::starting:: plugins::installing::)
exec cargo test --workspace --locked --features pathlab/posix --test cli "${@:2}" -- "${skipped[@]/#/--skip=}"

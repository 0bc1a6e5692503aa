#!/usr/bin/env bash
# Type-checks the workspace for macOS on Apple's processors. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "$0")/.."
target=aarch64-apple-darwin
out=$PWD/target/macos

if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "error: there is no standard library for $target; run 'rustup target add $target', or install micromamba" >&2
        exit 1
    fi
    # A standard library fits only its own compiler, and conda-forge may lack the one for ours, so both come from there.
    # The system's linker serves, which saves downloading conda's.
    if [[ ! -d $out/rust/lib/rustlib/$target ]]; then
        conda=(--quiet --yes --override-channels --channel conda-forge --prefix "$out/rust")
        version=$(micromamba create "${conda[@]}" --dry-run --json rust-std-$target |
            python3 -c 'import json, sys; print(json.load(sys.stdin)["actions"]["LINK"][0]["version"])')
        host=$(rustc --print host-tuple)
        micromamba create "${conda[@]}" --no-deps {rust,"rust-std-$host",rust-std-$target}="$version"
    fi
    PATH=$out/rust/bin:$PATH
fi

# Some dependencies compile C for the target. A check uses none of it, so no such compiler is needed.
export CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true SDKROOT=/ MACOSX_DEPLOYMENT_TARGET=11.0
RUSTFLAGS='-D warnings' exec cargo check --quiet --workspace --locked --target $target --target-dir "$out"

#!/usr/bin/env bash
# Builds the release archive and the wheel, and prints their paths.
#
#   scripts/release.sh [--built DIR] [--out DIR]
#
#   --built DIR  Pack the programs and libraries that are in DIR already; build nothing, and make no wheel
#   --out DIR    Where they go [default: target/dist]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
target=$(cd "$root" && realpath -m "${CARGO_TARGET_DIR:-target}")
built='' out=$target/dist
while (($#)); do
    case $#:$1 in
        1:*) ;;
        *:--built) built=$(realpath "$2") && shift 2 && continue ;;
        *:--out) out=$(realpath -m "$2") && shift 2 && continue ;;
    esac
    echo "usage: $0 [--built DIR] [--out DIR]" >&2
    exit 2
done

cd "$root"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$out"

if [[ -z $built ]]; then
    # Zig's linker can link against an older glibc than this machine's.
    python3 -m venv "$target/release-tools"
    PATH=$target/release-tools/bin:$PATH
    pip install --quiet --disable-pip-version-check cargo-zigbuild maturin ziglang
    host=$(rustc --print host-tuple)
    maturin build --quiet --release --locked --target "$host" --zig --compatibility manylinux_2_17 --out "$stage"
    cargo zigbuild --release --locked --target "$host.2.17"
    cargo zigbuild --release --locked --target "$host.2.17" -p pathlab-play
    built=$target/$host/release
    wheel=$(basename "$stage"/*.whl)
    mv "$stage/$wheel" "$out"
    echo "$out/$wheel"
fi

name=pathlab-$("$built/pathlab" --version | cut -d ' ' -f 2)-$(uname -m)-linux
top=$stage/$name

# The program finds the game and the stock libraries beside itself.
install -D -t "$top/bin" "$built/pathlab"
for library in plugins/libraries/*/; do
    library=$(basename "$library")
    install -t "$top/bin" "$built/libpathlab_${library//-/_}.so"
done
if [[ -e $built/pathlab-play ]]; then
    install -t "$top/bin" "$built/pathlab-play"
else
    echo "warning: $built has no pathlab-play, so the archive has no game" >&2
fi

install -D -m 644 -t "$top/include" lab/abi/include/pathlab.h
find . -maxdepth 1 \( -name "LICENSE-*" -o -name "*.md" \) -exec install -m 644 -t "$top" {} +
cp -R docs scenarios "$top"
"$built/pathlab" manual "$top/share/man/man1"
completions() {
    mkdir -p "$top/share/$(dirname "$2")"
    "$built/pathlab" completions "$1" >"$top/share/$2"
}
completions bash bash-completion/completions/pathlab
completions zsh zsh/site-functions/_pathlab
completions fish fish/vendor_completions.d/pathlab.fish

tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --mode=go+rX,go-w \
    --file "$stage/$name.tar.gz" --directory "$stage" "$name"
mv "$stage/$name.tar.gz" "$out"
(cd "$out" && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
echo "$out/$name.tar.gz"

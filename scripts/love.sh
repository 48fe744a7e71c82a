#!/usr/bin/env bash
# Puts the module for LÖVE, with its library, into build/love/driftless. Then runs its demo or its tests.
# usage: scripts/love.sh [build | test | PRESET]    The runtime and the command line must be built.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
out=$root/build/love

rm -rf "$out"
mkdir -p "$out"
cp -r "$root"/runtimes/love/{driftless,demo,tests} "$out"
cp --dereference "$root/build/lib/libdriftless.so" "$out/driftless"
for game in demo tests; do
    cp -r "$out/driftless" "$root/resources/presets" "$out/$game"
done

case ${1:-} in
    build) echo "Copy $out/driftless into your game." ;;
    test)
        # As a game is shipped: one archive, with the library beside it.
        mv "$out/tests/driftless/libdriftless.so" "$out"
        (cd "$out/tests" && cmake -E tar cf ../tests.love --format=zip -- *)
        DRIFTLESS_SOURCE=$root DRIFTLESS_PROGRAM=$root/build/bin/driftless XDG_DATA_HOME=$out/saved \
            xvfb-run --auto-servernum love "$out/tests.love"
        ;;
    *) exec love "$out/demo" "$@" ;;
esac

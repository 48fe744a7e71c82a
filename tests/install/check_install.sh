#!/usr/bin/env bash
# Installs a build into a new folder, and uses it from there as a stranger would.
# usage: check_install.sh BUILD_FOLDER WITH_EDITOR [SANITIZERS]
set -euxo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/first place" >/dev/null
mv "$work/first place" "$work/prefix"
cd "$work"
export HOME=$work PATH=$work/prefix/bin:$PATH LC_ALL=C
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_STATE_HOME DISPLAY WAYLAND_DISPLAY
library=$(find "$work/prefix" -name libdriftless.so)
libdir=$(dirname "$library")

# The library shows exactly what its header declares, and needs neither Qt nor an image codec.
nm --dynamic --defined-only "$library" | awk '$2 != "A" {sub(/@.*/, "", $3); print $3}' | sort >exported
grep -o '\bdriftless_[a-z_]*(' prefix/include/driftless/driftless.h | tr -d '(' | sort >declared
diff declared exported
ldd "$library" >needed
if grep -E 'Qt|png|jpeg|tiff|webp|gif' needed; then exit 1; fi

# The examples, through pkg-config and through CMake.
cp -r prefix/share/doc/driftless/docs/examples .
export CFLAGS="-Wall -Wextra -Wpedantic -Werror ${3:+-fsanitize=$3}"
read -ra flags <<<"$CFLAGS $(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs driftless)"
cc -std=c99 examples/minimal.c "${flags[@]}" -Wl,-rpath,"$libdir" -o minimal
CXXFLAGS=$CFLAGS cmake -S examples -B built -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build built

alive=$(driftless simulate examples/comet.json --time 3 --summary | grep -o '"alive": *[0-9]*' | awk -F: '{sum += $2} END {print sum}')
((alive > 0))
for program in ./minimal built/minimal; do
    "$program" examples/comet.json | grep "^3.0 s: $alive particles"
done
if ./minimal missing.json 2>refusal; then exit 1; fi
grep missing.json refusal
(($(built/impacts examples/explosion.json | grep -c '^hit at') > 10))

# The game's picture changes with each of its two effects.
echo '{"format": "driftless-effect", "version": 1, "emitters": [{"name": "idle"}]}' >idle.json
play() { SDL_VIDEODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 built/sdl_game "$@"; }
play idle.json idle.json empty.bmp
play examples/comet.json idle.json comet.bmp
play examples/comet.json examples/explosion.json both.bmp
(($(cmp -l empty.bmp comet.bmp | wc -l) > 3000))
(($(cmp -l comet.bmp both.bmp | wc -l) > 3000))

# It loads an effect's own image, from beside the effect.
mkdir art
driftless render examples/explosion.json --time 0.2 --size 64x64 -o art/puff.png
echo '{"format": "driftless-effect", "version": 1,
       "emitters": [{"name": "puffs", "emission": {"rate": 50}, "look": {"texture": "puff.png", "size": 1}}]}' >art/puffs.json
play art/puffs.json idle.json puffs.bmp
(($(cmp -l empty.bmp puffs.bmp | wc -l) > 3000))

# A tiled beam stays within the texture coordinates that SDL accepts.
play prefix/share/driftless/presets/plasma_beam.json idle.json beam.bmp
(($(cmp -l empty.bmp beam.bmp | wc -l) > 3000))

# The game with the reference shader draws three explosions in one call, and an effect's own image.
shade() { SDL_VIDEODRIVER=offscreen EGL_PLATFORM=surfaceless ASAN_OPTIONS=detect_leaks=0 built/gles_game "$@"; }
shade idle.json empty.bmp
for effect in examples/explosion.json art/puffs.json; do
    shade "$effect" shaded.bmp | grep -x 'Draw calls: 1'
    (($(cmp -l empty.bmp shaded.bmp | wc -l) > 3000))
done
grep -q driftlessVertex prefix/share/driftless/shaders/driftless.vert
grep -q driftlessFragment prefix/share/driftless/shaders/driftless.frag

# The other game scores coins, and checks its own rollback.
SDL_VIDEODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 built/coin_hunt prefix/share/driftless/presets hunt.bmp |
    grep -E '^[1-9][0-9]+ coins'

# The programs and their data.
presets=(prefix/share/driftless/presets/*.json)
driftless validate "${presets[@]}" examples/*.json
driftless render examples/comet.json --time 1 --size 64x64 -o frame.png
test -s frame.png
driftless schema | cmp - prefix/share/driftless/*.schema.json
driftless --help | sed -n '/^\(Sub\)\?[Cc]ommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p' >commands
grep -x export commands
while read -r command; do
    grep -E "^\.BI? \"?$command\b" prefix/share/man/man1/driftless.1
done <commands
if (($2)); then
    test -s prefix/share/applications/driftless.desktop
    test -s prefix/share/icons/hicolor/scalable/apps/driftless.svg
    QT_QPA_PLATFORM=offscreen driftless-editor --screenshot window.png
    test -s window.png
fi

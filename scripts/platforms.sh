#!/usr/bin/env bash
# Builds the runtime and tests/portable for other platforms, and checks that each gives the golden hashes.
# usage: platforms.sh [PLATFORM ...]
# shellcheck disable=SC2317  # Each check_ function is called by its platform's name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh
source scripts/emscripten.sh

platforms=(arm64 windows wasm clang older-x86)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/driftless
read -ra options <<<"${DRIFTLESS_CMAKE_OPTIONS:-}"

# The first argument is a CMake preset, and the others go to CMake.
build_and_test() {
    cmake --preset "$1" --log-level=WARNING "${@:2}" "${options[@]}" >/dev/null
    cmake --build "build-$1" --parallel "${JOBS:-$(nproc)}"
    ctest --test-dir "build-$1" --parallel "${JOBS:-$(nproc)}" --output-on-failure --no-tests=error
}

check_arm64() {
    need_packages "${runtime_packages[@]}" "${arm64_packages[@]}"
    build_and_test arm64
}

check_windows() {
    need_packages "${runtime_packages[@]}" "${windows_packages[@]}"
    # A wine of its own, which leaves the user's alone and does not offer to fetch .NET or a browser.
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir -p "$WINEPREFIX"
    [[ -f $WINEPREFIX/system.reg ]] || wine wineboot --init
    build_and_test windows
}

check_wasm() {
    need_packages "${runtime_packages[@]}"
    need_emscripten
    build_and_test wasm "${emscripten_options[@]}"
}

# Another compiler, and the static library as a game would link it.
check_clang() {
    need_packages "${runtime_packages[@]}" "${clang_packages[@]}"
    build_and_test clang
    build-clang/tests/portable_tests coverage
    tests/install/check_static.sh build-clang
}

# The C library picks its code by CPU too, so the whole command line runs on emulated ones.
check_older_x86() {
    need_packages "${build_packages[@]}" "${older_x86_packages[@]}"
    [[ -f build/CMakeCache.txt ]] || cmake --preset release --log-level=WARNING "${options[@]}" >/dev/null
    cmake --build build --parallel "${JOBS:-$(nproc)}" --target driftless_cli
    local preset simulate native cpu emulated differing=0
    for preset in resources/presets/*.json; do
        simulate=(build/bin/driftless simulate "$preset" --time 1)
        native=$("${simulate[@]}" | sha256sum)
        for cpu in Haswell Nehalem; do
            emulated=$(qemu-x86_64 -cpu "$cpu,check=off" "${simulate[@]}" | sha256sum)
            if [[ $emulated != "$native" ]]; then
                echo "$preset differs on $cpu."
                differing=1
            fi
        done
    done
    return "$differing"
}

(($# > 0)) || set -- "${platforms[@]}"
for platform in "$@"; do
    if [[ " ${platforms[*]} " != *" $platform "* ]]; then
        echo "'$platform' is not one of: ${platforms[*]}" >&2
        exit 2
    fi
done

# Each runs in a shell of its own, so that one failure hides no other.
status=0
summary=()
for platform in "$@"; do
    echo "==== $platform"
    set +e
    (set -e; "check_${platform//-/_}")
    result=$?
    set -e
    if ((result == 0)); then
        summary+=("$platform: the same bits")
    else
        summary+=("$platform: FAILED")
        status=1
    fi
done
printf '%s\n' "====" "${summary[@]}"
exit "$status"

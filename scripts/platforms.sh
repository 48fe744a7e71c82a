#!/usr/bin/env bash
# Builds the runtime and tests/portable for other platforms, and checks that each gives the golden hashes.
# newer-qt checks instead that the editor compiles against the next Qt.
# usage: platforms.sh [PLATFORM ...]
# shellcheck disable=SC2317  # Each check_ function is called by its platform's name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh
source scripts/emscripten.sh
source scripts/wine.sh

platforms=(arm64 windows wasm clang older-x86 newer-qt)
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
    need_wine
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

# The whole project configures with clang against conda-forge's Qt, and the editor's sources compile. Nothing is linked,
# since Debian's QCustomPlot is built against Debian's Qt.
check_newer_qt() {
    need_packages "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
    local qt=$cache/qt-6.11
    if [[ ! -d $qt/lib/cmake/Qt6Charts ]]; then
        command -v micromamba >/dev/null || { echo "Qt 6.11 comes from conda-forge, through micromamba." >&2; return 1; }
        micromamba create --yes --quiet --prefix "$qt" --override-channels --channel conda-forge qt6-{main,charts}=6.11
    fi
    cmake -S . -B build-newer-qt -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
        -DQt6_DIR="$qt/lib/cmake/Qt6" -DDRIFTLESS_TESTS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCCACHE_PROGRAM= \
        "${options[@]}" >/dev/null
    cd build-newer-qt
    grep -q "^Qt6Widgets_DIR:PATH=$qt/" CMakeCache.txt
    ninja -t targets all | grep -o '^ui/.*/unity_ui[a-z_]*\.cxx\.o' | xargs ninja -t commands -s |
        sed 's/ -MD .* -c / -fsyntax-only /' | xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" sh -c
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
        summary+=("$platform: passed")
    else
        summary+=("$platform: FAILED")
        status=1
    fi
done
printf '%s\n' "====" "${summary[@]}"
exit "$status"

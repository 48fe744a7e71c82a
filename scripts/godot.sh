#!/usr/bin/env bash
# Builds and checks the add-on for Godot 4.
# usage: godot.sh              the add-on for Linux and Windows, and a demo project, in build-godot/
#        godot.sh demo         builds for Linux alone, and opens the demo in Godot's editor
#        godot.sh test [WORD]  tests in the real engine; only the tests with WORD in their name
#        godot.sh lint         Godot's analyzer on all GDScript, with its warnings as errors
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh

out=$PWD/build-godot
version=$(sed -n 's/^project(Driftless VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
read -ra options <<<"${DRIFTLESS_CMAKE_OPTIONS:-}"

# Godot with settings of its own, which leave the user's alone.
own_godot() {
    XDG_CONFIG_HOME=$out/home XDG_DATA_HOME=$out/home XDG_CACHE_HOME=$out/home timeout 900 "$@"
}

# Godot ends with success after most errors, so its log decides. The log is shown only then.
checked() {
    local log
    if ! log=$(own_godot "$@" 2>&1) || grep -q 'ERROR:' <<<"$log"; then
        printf '%s\n' "$log" "FAILED: $*" >&2
        return 1
    fi
}

# The first argument is a build folder, and the others go to CMake.
build_extension() {
    local interface=$PWD/$1/godot-interface generator=()
    if [[ ! $interface/gdextension_interface.h -nt $godot ]]; then
        mkdir -p "$interface"
        (cd "$interface" && checked "$godot" --headless --dump-gdextension-interface)
    fi
    [[ -f $1/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S . -B "$1" "${generator[@]}" --log-level=WARNING "-DDRIFTLESS_GODOT_INTERFACE=$interface" "${@:2}" \
        "${options[@]}" >/dev/null
    cmake --build "$1" --parallel "${JOBS:-$(nproc)}" --target driftless_godot
}

# What a game ships has the runtime within it.
build_for() {
    build_extension "build-godot/$1" -DDRIFTLESS_RUNTIME_ONLY=ON -DDRIFTLESS_STATIC=ON "${@:2}"
}

# The demo with the add-on and all presets. The first argument is its folder, and the others are libraries.
make_project() {
    local addon=$1/addons/driftless
    rm -rf "$addon"
    mkdir -p "$addon/bin" "$1/effects" "$1/.godot"
    cp -r runtimes/godot/demo/. runtimes/godot/addons "$1"
    cp -r resources/presets/. "$1/effects"
    cp "${@:2}" "$addon/bin"
    # Godot crashes if it quits soon after it has found a new extension (its issue 111048).
    echo res://addons/driftless/driftless.gdextension >"$1/.godot/extension_list.cfg"
    sed -i "s/@VERSION@/$version/" "$addon/plugin.cfg"
}

# The same with the tests, and with each piece of code in the manual as a script.
make_test_project() {
    rm -rf "$1"
    make_project "$@"
    cp -r runtimes/godot/tests "$1"
    mkdir "$1/manual"
    awk -v folder="$1/manual" '/^```$/ { file = "" } file { print > file }
                               /^```gdscript$/ { file = folder "/example_" ++count ".gd" }' docs/{godot,tutorial}.md
    cp docs/examples/hit.json "$1"
}

import_project() {
    checked "$godot" --headless --path "$1" --import
}

build_all() {
    need_packages "${runtime_packages[@]}" "${godot_packages[@]}"
    build_for linux
    build_for windows --toolchain cmake/toolchains/windows.cmake
    make_project "$out/demo" "$out/linux/lib/driftless_godot.so" "$out/windows/lib/driftless_godot.dll"
    (cd "$out/demo" && cmake -E tar cf "$out/driftless-godot-$version.zip" --format=zip addons)
    echo "The add-on: $out/driftless-godot-$version.zip"
    echo "The demo:   $godot --editor --path $out/demo"
}

open_demo() {
    need_packages "${runtime_packages[@]}"
    build_for linux
    make_project "$out/demo" "$out/linux/lib/driftless_godot.so"
    exec "$godot" --editor --path "$out/demo"
}

analyze() {
    checked "$godot" --headless --path "$1" --script tests/analyze.gd
    echo "GDScript: no errors and no warnings"
}

run_lint() {
    local project=$out/lint
    build_extension build
    make_test_project "$project" build/lib/driftless_godot.so
    cp tests/godot/*.gd tests/benchmarks/peers/godot/bench.gd "$project/tests"
    import_project "$project"
    analyze "$project"
}

# The first argument is a project, the second a folder of tests and the third a word in their names. The others go
# to Godot. Many tests cause errors on purpose, so those go to a file, and a test that fails prints its own.
run_suites() {
    own_godot xvfb-run --auto-servernum --server-args='-screen 0 1600x900x24' "$godot" --path "$1" --no-header \
        --audio-driver Dummy --disable-vsync "${@:4}" res://tests/run.tscn -- "$2" "$3" 2>>"$1/errors.log"
}

test_project() {
    local status=0 compatibility=(--rendering-method gl_compatibility)
    export DRIFTLESS_SOURCE=$PWD DRIFTLESS_PICTURES=$out/pictures
    mkdir -p "$DRIFTLESS_PICTURES"
    import_project "$1"
    run_suites "$1" game "$2" "${compatibility[@]}" --fixed-fps 60 || status=1
    run_suites "$1" drawing "$2" "${compatibility[@]}" --fixed-fps 60 || status=1
    run_suites "$1" drawing "$2" --rendering-method forward_plus --fixed-fps 60 || status=1
    run_suites "$1" editor "$2" "${compatibility[@]}" --editor || status=1
    return "$status"
}

run_tests() {
    need_packages "${build_packages[@]}" "${godot_test_packages[@]}"
    [[ -f build/CMakeCache.txt ]] || cmake --preset release --log-level=WARNING "${options[@]}" >/dev/null
    cmake --build build --parallel "${JOBS:-$(nproc)}" --target driftless_cli
    build_for linux
    make_test_project "$out/tests" "$out/linux/lib/driftless_godot.so"
    test_project "$out/tests" "${1:-}"
    [[ exchange != *${1:-}* ]] || own_godot xvfb-run --auto-servernum --server-args='-screen 0 800x600x24' \
        tests/godot/check_exchange.py "$PWD/build/bin/driftless" "$godot" "$out/exchange"
}

case ${1:-} in
    "") action=build_all ;;
    demo) action=open_demo ;;
    test) action=run_tests ;;
    lint) action=run_lint ;;
    *)
        echo "'$1' is not one of: demo test lint" >&2
        exit 2
        ;;
esac
godot=$(scripts/godot_engine.sh)
"$action" "${@:2}"

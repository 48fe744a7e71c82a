#!/usr/bin/env bash
# Builds and checks runtimes/web. See `./run help`.
# usage: web.sh [build | test [OPTIONS] | bench | lint]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/emscripten.sh
source scripts/emscripten.sh

read -ra options <<<"${DRIFTLESS_CMAKE_OPTIONS:-}"
jobs=${JOBS:-$(nproc)}

install_modules() {
    [[ runtimes/web/node_modules/.package-lock.json -nt runtimes/web/package-lock.json ]] ||
        npm ci --prefix runtimes/web --ignore-scripts --no-audit --no-fund --loglevel=error
}

build_package() {
    need_packages "${runtime_packages[@]}"
    need_emscripten
    if [[ $(node --print 'Boolean(process.features.typescript)') != true ]]; then
        echo "The package is built by TypeScript files, which need node 22.18 or later on the PATH." >&2
        exit 1
    fi
    install_modules
    cmake -S runtimes/web/wasm -B build-web/wasm -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        "${emscripten_options[@]}" >/dev/null
    cmake --build build-web/wasm --parallel "$jobs" --target driftless_wasm
    node runtimes/web/tools/build.ts
}

# The tests compare with the command line, and export pages with it.
run_tests() {
    need_packages "${build_packages[@]}" "${browser_packages[@]}"
    [[ -f build/CMakeCache.txt ]] || cmake --preset release --log-level=WARNING "${options[@]}" >/dev/null
    (build_package)
    cmake --build build --parallel "$jobs" --target driftless_cli
    need_emscripten
    node "$@" runtimes/web/tests/all.ts
}

run_benchmark() {
    need_packages "${browser_packages[@]}"
    build_package
    node runtimes/web/tests/benchmark.ts
}

# Needs no Emscripten, and Debian's own node will do.
run_lint() {
    need_packages "${web_lint_packages[@]}"
    install_modules
    cd runtimes/web
    npx prettier --check --log-level=warn .
    npx tsc
    npx eslint --max-warnings=0
}

case ${1:-build} in
    build) build_package ;;
    test) run_tests "${@:2}" ;;
    bench) run_benchmark ;;
    lint) run_lint ;;
    *)
        echo "'$1' is not one of: build test bench lint" >&2
        exit 2
        ;;
esac

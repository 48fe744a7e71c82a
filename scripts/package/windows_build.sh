#!/usr/bin/env bash
# Cross-builds the given targets for Windows in build-package/windows. The tests share this build, so they test
# the programs that are packed.
# usage: windows_build.sh TARGET...
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/package/sources.sh

read -ra options <<<"${DRIFTLESS_CMAKE_OPTIONS:-}"
scripts/package/windows_libraries.sh
export PKG_CONFIG_LIBDIR=$windows_prefix/lib/pkgconfig
cmake -S . -B build-package/windows "${windows_options[@]}" --log-level=WARNING -DDRIFTLESS_TESTS=ON \
    -DDRIFTLESS_NO_ASSERTS=ON -DDRIFTLESS_LRELEASE=/usr/lib/qt6/bin/lrelease "${options[@]}" >/dev/null
cmake --build build-package/windows --parallel "${JOBS:-$(nproc)}" --target "$@"

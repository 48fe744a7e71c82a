#!/usr/bin/env bash
# Installs a static runtime-only build, and links a C program to it through pkg-config and through CMake.
# usage: check_static.sh BUILD_FOLDER
set -euo pipefail

examples=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../docs/examples" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/prefix" >/dev/null
cd "$work"

read -ra flags <<<"$(PKG_CONFIG_PATH=$(find prefix -name pkgconfig) pkg-config --static --cflags --libs driftless)"
cc -std=c99 "$examples/minimal.c" "${flags[@]}" -o minimal

cat >CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 3.25)
project(Game C CXX)
find_package(Driftless REQUIRED)
add_executable(minimal "$examples/minimal.c")
target_link_libraries(minimal PRIVATE Driftless::driftless)
CMAKE
cmake -S . -B built -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build built >/dev/null

for program in ./minimal built/minimal; do
    "$program" "$examples/comet.json" | grep '^3.0 s: [1-9][0-9]* particles'
    if objdump -p "$program" | grep NEEDED | grep -vE 'lib(c|m|pthread|stdc\+\+|gcc_s)\.so|ld-linux'; then exit 1; fi
done

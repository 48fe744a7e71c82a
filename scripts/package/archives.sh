#!/usr/bin/env bash
# Makes the archives for Linux and Windows in build/. The programs in build/, the web player and the add-on for Godot
# must be built.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/package/licenses.sh
source scripts/package/sources.sh

version=$(sed -n 's/^project(Driftless VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
work=$PWD/build-package
linux=$work/archives/driftless-$version-linux-x86_64
windows=$work/archives/driftless-$version-windows-x64
read -ra options <<<"${DRIFTLESS_CMAKE_OPTIONS:-}"

# The library in build/ needs Debian's fmt, which a player does not have.
build_linux_runtime() {
    cmake -S . -B "$work/runtime" -G Ninja --log-level=WARNING -DDRIFTLESS_RUNTIME_ONLY=ON "${options[@]}" >/dev/null
    cmake --build "$work/runtime" --parallel "${JOBS:-$(nproc)}" --target driftless_runtime
}

# Copies the files after the first argument into that folder, and the licenses of their packages.
pack_system_files() {
    local file packages
    mkdir -p "$archive/$1"
    cp --dereference "${@:2}" "$archive/$1"
    # dpkg knows a library under /lib or under /usr/lib, and the loader under either.
    mapfile -t packages < <(for file in "${@:2}"; do realpath "$file" | sed 's|^/usr|*|'; done |
        xargs -d '\n' dpkg-query --search | sed 's/: .*//' | sort -u)
    add_package_licenses "$archive/licenses" "${packages[@]}"
}

pack_common_files() {
    mkdir -p "$archive"/engines/{godot,love,web}
    cp -r README.md CHANGELOG.md docs resources/presets resources/schema/*.json resources/packaging/qt.conf "$archive"
    cp -r build-godot/demo/addons "$archive/engines/godot"
    cp -r runtimes/love/driftless "$archive/engines/love"
    cp --dereference "$linux/runtime/lib/libdriftless.so" "$windows/runtime/bin/driftless.dll" \
        "$archive/engines/love/driftless"
    cp "build-web/driftless-$version.tgz" build-web/{gallery,player}.html "$archive/engines/web"
    pack_system_files support/fonts /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold}.otf \
        /usr/share/fonts/truetype/wqy/wqy-microhei.ttc
    pack_system_files support/translations /usr/share/qt6/translations/qtbase_zh_CN.qm

    # The engines' libraries hold those of both compilers.
    add_package_licenses "$archive/licenses" "${header_packages[@]}" libstdc++-12-dev mingw-w64-common
    cp resources/packaging/copyright "$archive/COPYRIGHT.txt"
    # The copyright files refer to these.
    cp -r --dereference /usr/share/common-licenses "$archive/licenses"
}

pack_linux_programs() {
    local plugins=/usr/lib/x86_64-linux-gnu/qt6/plugins libraries
    install --strip build/bin/driftless{,-editor} "$archive"
    pack_system_files support/plugins/platforms "$plugins"/platforms/libq{xcb,offscreen}.so
    pack_system_files support/plugins/platforminputcontexts "$plugins"/platforminputcontexts/lib{compose,ibus}*.so
    pack_system_files support/plugins/imageformats "$plugins/imageformats/libqsvg.so"

    # Every system has the libraries of C and C++, and its drivers need its own.
    mapfile -t libraries < <(ldd build/bin/driftless{,-editor} "$archive"/support/plugins/*/*.so |
        awk '$2 == "=>" && $1 !~ /^lib(c|m|mvec|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so/ {print $3}' | sort -u)
    pack_system_files support/lib "${libraries[@]}"
    # Unlike a RUNPATH, an RPATH also serves the libraries and the plug-ins, which so stay as Debian built them.
    # shellcheck disable=SC2016  # The loader fills it in.
    patchelf --force-rpath --set-rpath '$ORIGIN/support/lib' "$archive"/driftless{,-editor}
}

pack_windows_programs() {
    local folders=("${windows_sources[@]%/*}")
    install --strip --strip-program=x86_64-w64-mingw32-strip "$work"/windows/bin/driftless{,-editor}.exe "$archive"
    add_source_licenses "$archive/licenses" "${folders[@]/#/$sources/}"
}

build_linux_runtime
scripts/package/windows_build.sh driftless_programs

rm -rf "$work/archives"
cmake --install "$work/runtime" --strip --prefix "$linux/runtime" >/dev/null
cmake --install "$work/windows" --strip --prefix "$windows/runtime" --component runtime >/dev/null

archive=$linux
pack_common_files
pack_linux_programs
tar --create --gzip --owner=0 --group=0 --file "build/${linux##*/}.tar.gz" --directory "$work/archives" "${linux##*/}"

archive=$windows
pack_common_files
pack_windows_programs
cmake -E chdir "$work/archives" cmake -E tar cf "$PWD/build/${windows##*/}.zip" --format=zip "${windows##*/}"

ls -sh "build/${linux##*/}.tar.gz" "build/${windows##*/}.zip"

#!/usr/bin/env bash
# Cross-builds Qt and the other libraries of the Windows programs, all static, from Debian's source packages.
# A library that is finished is skipped, and one that was interrupted goes on where it stopped.
# usage: windows_libraries.sh [PACKAGE/RELEASE ...]
# shellcheck disable=SC2317  # Each build_ function is called by its library's name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/packages.sh
source scripts/package/sources.sh

(($# > 0)) || set -- "${windows_sources[@]}"

# The first argument is the folder of a CMakeLists.txt, and the others go to CMake.
cmake_build() {
    [[ -f $work/build.ninja ]] || cmake -S "$1" -B "$work" "${windows_options[@]}" -Wno-dev \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$windows_prefix" \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' "${@:2}"
    cmake --build "$work" --parallel "${JOBS:-$(nproc)}"
    cmake --install "$work"
}

# For the libraries whose own build cannot make a static library for Windows here.
plain_build() {
    cmake_build cmake/windows_libraries -DLIBRARY="$library" -DSOURCE="$source"
}

build_zlib() { plain_build; }
build_giflib() { plain_build; }
build_libexif() { plain_build; }
build_fmtlib() { cmake_build "$source" -DFMT_DOC=OFF -DFMT_TEST=OFF; }
build_pugixml() { cmake_build "$source"; }
build_libpng1.6() { cmake_build "$source" -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF; }

build_libjpeg-turbo() {
    cmake_build "$source" -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
}

build_tiff() {
    cmake_build "$source" -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jbig,lerc,libdeflate,lzma,webp,zstd}=OFF
}

build_libwebp() {
    cmake_build "$source" -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

build_qt6-base() {
    local unused=(
        concurrent dbus network sql xml opengl dynamicgl vulkan direct2d1_1 pkg_config zstd icu
        avx avx2 avx512f f16c
        {jalali,hijri,islamiccivil}calendar {concatenatetables,transpose}proxymodel sharedmemory systemsemaphore
        textodfwriter textmarkdownwriter systemtrayicon tuiotouch style_windowsvista
        calendarwidget columnview commandlinkbutton datawidgetmapper datetimeedit dial errormessage fontdialog
        lcdnumber mdiarea scroller splashscreen toolbox wizard printdialog printpreviewdialog printpreviewwidget
    )
    # Debian leaves out the header of the WinTab driver. Without this part, a pen works as a mouse.
    local plugin=$source/src/plugins/platforms/windows
    sed -i 's/QT_CONFIG(tabletevent)/0/' "$plugin"/qwindows{context.cpp,pointerhandler.cpp,pointerhandler.h}
    : >"$plugin/qwindowstabletsupport.cpp"

    unused=("${unused[@]/#/-DFEATURE_}")
    cmake_build "$source" "${unused[@]/%/=OFF}" -DINPUT_opengl=no \
        -DFEATURE_system_{zlib,png,jpeg}=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DBUILD_WITH_PCH=ON
}

build_qt6-svg() { plain_build; }
build_qt6-charts() { plain_build; }
build_qcustomplot() { plain_build; }

# These two are only headers. In /usr/include they lie among those of this machine's C library.
mkdir -p "$windows_prefix"
(cd /usr && cp -r --parents --preserve=timestamps include/{CLI,nlohmann} share/cmake/{CLI11,nlohmann_json} "$windows_prefix")

need_sources "$@"
for library in "${@%/*}"; do
    [[ ! -f $windows_prefix/finished/$library ]] || continue
    source=$sources/$library
    work=$windows_prefix/work/$library
    mkdir -p "$work" "$windows_prefix/finished"
    echo "Building $library for Windows. Its log is $work.log" >&2
    set +e
    (set -e; "build_$library") &>"$work.log"
    result=$?
    set -e
    ((result == 0)) || { tail -n 40 "$work.log" >&2; exit 1; }
    touch "$windows_prefix/finished/$library"
    rm -rf "$work" "$work.log"
done

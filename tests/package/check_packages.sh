#!/usr/bin/env bash
# Checks what `./run package all` made. Pictures of the editor are left in build-package/pictures.
# usage: check_packages.sh [debian | archives | wine-tests ...]
# shellcheck disable=SC2317  # Each check_ function is called by its name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/packages.sh
source scripts/wine.sh

version=$(sed -n 's/^project(Driftless VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
minimal_root=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/minimal-debian
pictures=$PWD/build-package/pictures
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check_debian() {
    lintian --fail-on error "build/driftless_${version}_amd64.deb"
    desktop-file-validate resources/packaging/driftless.desktop
}

check_wine-tests() {
    scripts/package/windows_build.sh app_tests ui_tests
    need_wine
    # Without it, wine starts and stops its services for each program.
    wineserver --persistent=60 || true
    # They would hold the pipe of the test that starts them, and CTest would wait for it.
    wine wineboot </dev/null &>/dev/null
    ctest --test-dir build-package/windows --tests-regex '^(app|ui)_tests' --output-on-failure --no-tests=error
}

need_minimal_root() {
    [[ ! -d $minimal_root ]] || return 0
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" rm -rf "$minimal_root.part"
    "${as_root[@]}" debootstrap --variant=minbase bookworm "$minimal_root.part" "$(debian_mirror)" >/dev/null
    "${as_root[@]}" mv "$minimal_root.part" "$minimal_root"
}

# The first argument names the system, the second is the unpacked archive, and the others start a program there.
use_archive() {
    local effects="$2/../特效 é"
    mkdir "$effects" && cd "$effects"
    xvfb-run --auto-servernum --auth-file "$scratch/xauthority" --server-args='-screen 0 1600x960x24' \
        "$OLDPWD/tests/package/use_editor.sh" "$pictures/$1" "$2" "${@:3}"
    cd "$OLDPWD"
    ls "$2"/{docs/installing.md,presets/campfire.json,runtime/include/driftless/driftless.h,licenses/qt6-base.txt} \
        "$2"/engines/{godot/addons/driftless/bin/driftless_godot.{so,dll},love/driftless/init.lua,web/*.tgz} >/dev/null
}

check_archives() {
    local linux="$scratch/Mes éléments" windows
    need_minimal_root
    need_wine
    mkdir -p "$pictures" "$linux"

    tar --extract --file "build/driftless-$version-linux-x86_64.tar.gz" --directory "$linux"
    use_archive linux "$linux"/driftless-* \
        bwrap --ro-bind "$minimal_root" / --proc /proc --dev /dev --tmpfs /tmp --bind "$scratch" "$scratch" \
        --ro-bind /tmp/.X11-unix /tmp/.X11-unix --setenv HOME "$scratch/home" --die-with-parent

    # A profile of its own, as on a first start.
    export WINEPREFIX=$scratch/wine
    wine wineboot --init 2>/dev/null
    wine winecfg /v win10
    wineserver --wait
    windows="$WINEPREFIX/drive_c/Mes éléments"
    mkdir "$windows"
    cmake -E chdir "$windows" cmake -E tar xf "$PWD/build/driftless-$version-windows-x64.zip"
    use_archive windows "$windows"/driftless-* wine
    wineserver --wait
    ls "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/driftless/driftless-editor.ini >/dev/null
    # Windows opens a console behind a program of any other subsystem.
    x86_64-w64-mingw32-objdump --private-headers "$windows"/driftless-*/driftless-editor.exe | grep '(Windows GUI)'

    cmp {"$linux","$windows"}/*é/fire.json
    compare -metric AE {"$linux","$windows"}/*é/fire-sheet.png null:
    echo " pixels differ between the sheets of Linux and Windows."
    cp "$windows"/*é/fire-sheet.png "$pictures/sheet.png"
}

(($# > 0)) || set -- debian archives wine-tests
for check in "$@"; do
    echo "==== $check"
    "check_$check"
done
echo "The packages passed. Look at the pictures in $pictures."

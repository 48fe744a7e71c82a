#!/usr/bin/env bash
# Prints the path of a Godot 4 to build and test with: $GODOT, or else Debian's.
#
# Debian 12 has only Godot 3, so Godot 4 and its export template come from Debian unstable. They are unpacked with
# their libraries into a cache folder, and the system is left as it is.
set -euo pipefail
# shellcheck source=scripts/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

folder=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/godot

unpack() {
    need_packages "${godot_engine_packages[@]}"
    echo "Unpacking Godot 4 in $folder"
    local apt=$folder/apt mirror package program
    rm -rf "$folder"
    mkdir -p "$apt"/{lists,archives}/partial
    touch "$apt/status"
    mirror=$(debian_mirror)
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$apt/lists" -o "Dir::State::Status=$apt/status" -o "Dir::Cache=$apt"
        -o Acquire::Languages=none -o Debug::NoLocking=true)
    apt-get "${options[@]}" update
    apt-get "${options[@]}" install --download-only --no-install-recommends godot godot-template-release
    for package in "$apt"/archives/*.deb; do
        dpkg-deb --extract "$package" "$folder"
    done
    rm -rf "$apt"

    # Godot starts itself to run a project, so the programs themselves must name their loader and libraries.
    local libraries=$folder/usr/lib/x86_64-linux-gnu
    for program in godot godot-template-release; do
        patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" \
            --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$folder/usr/bin/$program"
    done
    # A library's own search path would hide the program's.
    patchelf --remove-rpath "$libraries"/libpulse.so.*.* "$libraries"/pulseaudio/libpulsecommon-*.so
    touch "$folder/complete"
}

if [[ -n ${GODOT:-} ]]; then
    command -v "$GODOT" || { echo "GODOT is '$GODOT', which is no program." >&2; exit 1; }
else
    [[ -f $folder/complete ]] || unpack >&2
    echo "$folder/usr/bin/godot"
fi

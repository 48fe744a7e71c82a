# shellcheck shell=bash disable=SC2034
# Debian's source packages for the Windows programs, and where they are built.

sources=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/sources
windows_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/windows
windows_options=(
    -G Ninja --toolchain "$PWD/cmake/toolchains/windows.cmake" -DCMAKE_BUILD_TYPE=Release --no-warn-unused-cli
    "-DCMAKE_FIND_ROOT_PATH=$windows_prefix" "-DCMAKE_PREFIX_PATH=$windows_prefix"
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake
)

# What the Windows programs link, in the order in which it is built, each with its release of Debian.
windows_sources=(
    {zlib,libpng1.6,libjpeg-turbo,tiff,libwebp,giflib,libexif,fmtlib,pugixml,qt6-base,qcustomplot}/bookworm
    {qt6-svg,qt6-charts}/trixie
)

# Unpacks each PACKAGE/RELEASE into $sources/PACKAGE, with Debian's patches. The system's lists stay as they are.
need_sources() {
    local apt=$sources/apt mirror package missing=()
    for package in "$@"; do
        [[ -d $sources/${package%/*} ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Fetching the sources of ${missing[*]}" >&2
    rm -rf "$apt"
    mkdir -p "$apt"/{lists/partial,downloads}
    mirror=$(debian_mirror)
    printf '%s\n' "${missing[@]#*/}" | sort -u |
        sed "s|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror & main|" >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=true
        -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    (cd "$apt/downloads" && apt-get "${options[@]}" source --download-only --only-source "${missing[@]}")
    for package in "${missing[@]%/*}"; do
        dpkg-source -q --no-check --no-copy --extract "$apt/downloads/${package}_"*.dsc "$apt/$package"
        mv "$apt/$package" "$sources/"
    done
    rm -rf "$apt"
}

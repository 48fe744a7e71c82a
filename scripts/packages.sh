# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that each of ./run's commands needs, and how to get them.

runtime_packages=(
    g++ cmake make ninja-build ccache
    libhwy-dev rapidjson-dev libutfcpp-dev libfmt-dev libexpected-dev libfast-float-dev
)
build_packages=(
    "${runtime_packages[@]}" pkg-config
    nlohmann-json3-dev libexif-dev libcli11-dev libpugixml-dev zlib1g-dev libpng-dev libjpeg-dev libtiff-dev
    libwebp-dev libgif-dev
    qt6-base-dev qt6-svg-dev qt6-charts-dev libqt6opengl6-dev libgl-dev libqcustomplot-dev qt6-qpa-plugins
    qt6-l10n-tools qt6-translations-l10n fonts-inter fonts-wqy-microhei
)
test_packages=(python3 libsdl2-dev libsdl2-image-dev qt6-image-formats-plugins
    libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri)
web_lint_packages=(nodejs npm)
browser_packages=(chromium)
lint_packages=(python3 clang-format clang-tidy shellcheck flake8 mypy python3-typeshed lua-check)
benchmark_packages=(python3 libbenchmark-dev time)
love_packages=(love xvfb xauth libgl1-mesa-dri)
fuzz_packages=(clang libclang-rt-dev)
arm64_packages=(g++-aarch64-linux-gnu qemu-user)
windows_packages=(g++-mingw-w64-x86-64-posix wine wine64)
clang_packages=(clang pkg-config)
older_x86_packages=(qemu-user)
gallery_packages=(imagemagick fonts-dejavu-core webp)
packaging_packages=(dpkg-dev file)
archive_packages=(g++-mingw-w64-x86-64-posix debian-archive-keyring patchelf perl)
package_test_packages=(
    lintian desktop-file-utils shared-mime-info libglib2.0-bin debootstrap bubblewrap xvfb xauth xdotool openbox
    imagemagick
)
godot_engine_packages=(debian-archive-keyring patchelf)
godot_packages=(g++-mingw-w64-x86-64-posix)
godot_test_packages=(libgl1 libgl1-mesa-dri mesa-vulkan-drivers xvfb xauth godot3 python3-pil)

# The address from which this machine gets Debian.
debian_mirror() {
    # shellcheck disable=SC2016  # apt fills it in.
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/$' | sed -n 1p
}

# A package counts as there if another one provides it, as pkgconf does pkg-config.
missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{print $1}')
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$installed" || echo "$package"
    done | sort -u
}

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system, so nothing is installed for you. The build needs what Debian calls:" >&2
        echo "$*" | fold -s -w 100 | sed 's/^/    /' >&2
        return
    fi

    local missing as_root=()
    read -ra missing <<<"$(missing_packages "$@" | tr '\n' ' ')"
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One source that cannot be reached must not keep us from the others.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

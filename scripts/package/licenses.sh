# shellcheck shell=bash disable=SC2034
# The licenses of what the packages hold of others, from the copyright files of Debian's packages.

# Libraries of headers, which every build compiles in.
header_packages=(
    libhwy-dev rapidjson-dev libutfcpp-dev libfmt-dev libexpected-dev libfast-float-dev nlohmann-json3-dev libcli11-dev
)

# Files a copyright file, and lists where its sources are. The arguments: folder, source package, version, file.
add_license() {
    install -D -m 644 "$4" "$1/$2.txt"
    grep -qsxF "$2 $3" "$1/VERSIONS.txt" || echo "$2 $3" >>"$1/VERSIONS.txt"
}

# The first argument is a folder, and the others are installed packages.
add_package_licenses() {
    local package source version
    for package in "${@:2}"; do
        # shellcheck disable=SC2016  # dpkg fills these in.
        read -r source version < <(dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$package")
        add_license "$1" "$source" "$version" "/usr/share/doc/${package%:*}/copyright"
    done
}

# The first argument is a folder, and the others are unpacked source packages.
add_source_licenses() {
    local folder
    for folder in "${@:2}"; do
        add_license "$1" "${folder##*/}" "$(dpkg-parsechangelog -l "$folder/debian/changelog" -S Version)" \
            "$folder/debian/copyright"
    done
}

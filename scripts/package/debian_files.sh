#!/usr/bin/env bash
# Adds what Debian's policy asks for to the files of the package. CPack runs it.
# usage: debian_files.sh PREFIX VERSION MAINTAINER
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/package/licenses.sh

doc=$1/share/doc/driftless
cat resources/packaging/copyright - >"$doc/copyright" <<'TEXT'

On Debian, the text of the GPL is in /usr/share/common-licenses/GPL-3.
TEXT
add_package_licenses "$doc/licenses" "${header_packages[@]}"
cat >"$doc/changelog" <<TEXT
driftless ($2) unstable; urgency=medium

  * Release $2. CHANGELOG.md, in this folder, lists its changes.

 -- $3  $(date --rfc-email --utc --date="@${SOURCE_DATE_EPOCH:-$(date +%s)}")
TEXT
gzip -9 --no-name "$doc/changelog" "$1"/share/man/man1/*
# Whatever the umask.
chmod -R u=rwX,go=rX "$1"

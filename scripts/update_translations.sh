#!/bin/sh
# Brings resources/translations/*.ts up to date with the texts in the sources and the presets.
set -eu
cd "$(dirname "$0")/.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

# lupdate reads a copy of the sources, in which msg("...") is spelled in the way that it knows.
cp -R core ui app/editor "$copy"
find "$copy" -type f -exec sed -i -E 's/\bmsg\(/QT_TRANSLATE_NOOP("core", /g' {} +

python3 - resources/presets/*.json >"$copy/presets.cpp" <<'PYTHON'
import json, pathlib, sys

for file in sys.argv[1:]:
    preset = json.loads(pathlib.Path(file).read_bytes())
    for text in [preset["name"], preset["description"], *preset["tags"]]:
        print(f'QT_TRANSLATE_NOOP("presets", {json.dumps(text, ensure_ascii=False)});')
PYTHON

"${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -locations none -no-obsolete -I "$copy" "$copy" -ts resources/translations/*.ts

#!/bin/sh
# Remakes what is generated from the sources: the JSON Schema, the tables of docs/effect-file.md, and the lists of texts
# in resources/translations. `./run generate` builds the command line first.
set -eu
cd "$(dirname "$0")/.."

build/bin/driftless schema > resources/schema/driftless-effect.schema.json
page=$(sed '/^<!-- What follows is made/q' docs/effect-file.md)
tables=$(build/bin/driftless schema --markdown)
printf '%s\n%s\n' "$page" "$tables" > docs/effect-file.md

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

# lupdate reads a copy of the sources, in which msg("...") is spelled in the way that it knows.
cp -R core ui app/editor "$copy"
find "$copy" -type f -exec sed -i -E 's/\bmsg\(/QT_TRANSLATE_NOOP("core", /g' {} +

python3 - resources/presets/*.json >"$copy/presets.cpp" <<'PYTHON'
import json, pathlib, sys

for file in sys.argv[1:]:
    preset = json.loads(pathlib.Path(file).read_bytes())
    for text in [preset["name"], preset["description"], preset.get("category"), *preset["tags"]]:
        if text:
            print(f'QT_TRANSLATE_NOOP("presets", {json.dumps(text, ensure_ascii=False)});')
PYTHON

"${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -locations none -no-obsolete -I "$copy" "$copy" -ts resources/translations/*.ts

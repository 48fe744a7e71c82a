#!/bin/sh
# Remakes the JSON Schema and the tables of docs/effect-file.md, after a change to the field tables.
set -eu
cd "$(dirname "$0")/.."
cmake --build build --target driftless_cli
build/bin/driftless schema > resources/schema/driftless-effect.schema.json
page=$(sed '/^<!-- What follows is made/q' docs/effect-file.md)
tables=$(build/bin/driftless schema --markdown)
printf '%s\n%s\n' "$page" "$tables" > docs/effect-file.md

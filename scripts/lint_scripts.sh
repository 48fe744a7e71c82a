#!/usr/bin/env bash
# Lints all Python and Lua, and checks their types.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mapfile -t python_files < <(find docs runtimes scripts tests -name node_modules -prune -o -name '*.py' -print)
flake8 --config scripts/python.cfg "${python_files[@]}"
mypy --config-file scripts/python.cfg "${python_files[@]}"

(cd runtimes/love && luacheck --quiet .)

# Debian 12 has no type checker for Lua.
server=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/lua-language-server
if [[ ! -x $server/bin/lua-language-server ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Lua's types are NOT checked: that needs micromamba, to get lua-language-server from conda-forge." >&2
        exit 0
    fi
    micromamba create --yes --quiet --prefix "$server" --override-channels --channel conda-forge lua-language-server=3
fi
"$server/bin/lua-language-server" --check runtimes/love --checklevel Warning --check_format pretty \
    --logpath build/lua-language-server --metapath build/lua-language-server/meta

#!/usr/bin/env bash
# Looks in the built library for what would make results differ between machines, and for what a game would
# have to ship with it.
# usage: check_library.sh OBJDUMP LIBRARY CORE_ARCHIVE RUNTIME_ONLY
set -euo pipefail
export LC_ALL=C
objdump=$1 library=$2 archive=$3 runtime_only=$4
header=$(dirname "${BASH_SOURCE[0]}")/../../core/api/include/driftless/driftless.h

status=0
refuse() {
    if [[ -n $2 ]]; then
        printf '%s:\n%s\n' "$1" "$(head -20 <<<"$2")"
        status=1
    fi
}

headers=$("$objdump" -p "$library")
if [[ $library == *.dll ]]; then
    # MinGW's own libm and printf are linked in, so only the project's objects are looked at.
    code=$archive
    called=$("$objdump" -t "$archive" | awk '/\(sec +0\)/ {sub(/^__imp_/, "", $NF); print $NF}')
    exported=$(sed -n '/^\[Ordinal\/Name Pointer\] Table/,/^$/s/^\s*\[ *[0-9]*\].* //p' <<<"$headers")
    needed=$(awk '/DLL Name:/ {print $3}' <<<"$headers")
    system='^(kernel32|advapi32|msvcrt|api-ms-win-.*)\.dll$'
else
    code=$library
    symbols=$("$objdump" -T "$library")
    called=$(awk '/\*UND\*/ {print $NF}' <<<"$symbols")
    exported=$(awk '/^[0-9a-f]+ [^l]/ && !/\*(UND|ABS)\*/ {print $NF}' <<<"$symbols")
    needed=$(awk '$1 == "NEEDED" {print $2}' <<<"$headers")
    system='^(libc|libm|libpthread|libstdc\+\+|libgcc_s|ld-linux[-a-z0-9_]*)\.so'
fi
[[ $called == *memcpy* && -n $needed ]] || refuse "Nothing could be read from" "$library"

inexact='a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma'
refuse "It calls the C library's math" "$(grep -xE "_*($inexact)[fl]?" <<<"$called")"
refuse "It computes in long double" "$(grep -xE '__(add|sub|mul|div)tf3' <<<"$called")"

# Fused operations on x86 and on ARM, estimates of reciprocals on both, and x87 arithmetic.
forbidden='vfn?m(add|sub)\w*|fn?m(add|sub)|fml[as]|v?(rcp|rsqrt)(14)?[ps][sd]|fr(ecp|sqrt)e|f(addp|subr?p|mulp|divr?p)'
instructions=$("$objdump" -d -C --no-show-raw-insn "$code" |
    awk '/>:$/ {name = $0} /^ +[0-9a-f]+:/ && !seen[$2, name]++ {print $2, name}')
[[ $instructions == *sqrt* ]] || refuse "No code could be read from" "$code"
refuse "It has instructions that round in their own way" "$(grep -E "^($forbidden) " <<<"$instructions")"

refuse "Its exports differ from its header" \
    "$(diff <(grep -o '\bdriftless_[a-z_]*(' "$header" | tr -d '(' | sort) <(sort <<<"$exported"))"
if ((runtime_only)); then
    refuse "It needs more than the system's libraries" "$(grep -viE "$system" <<<"$needed")"
fi
exit "$status"

# shellcheck shell=bash

# A wine of its own, which leaves the user's alone and does not offer to fetch .NET or a browser.
need_wine() {
    export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/wine WINEDEBUG=-all
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # Wine spells the names of files by the locale.
    export LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    [[ -f $WINEPREFIX/system.reg ]] || wine wineboot --init
}

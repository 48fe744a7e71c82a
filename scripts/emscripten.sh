# shellcheck shell=bash disable=SC2034
# How to get Emscripten, for the commands that build WebAssembly.

# Debian 12's Emscripten, 3.1.6, lacks much of C++20.
has_emscripten() {
    command -v emcc >/dev/null && (($(emcc -dumpversion | cut -d. -f1) >= 4))
}

# Puts emcc and its node on the PATH, and sets `emscripten_options` to the options that CMake needs.
need_emscripten() {
    local tools=${XDG_CACHE_HOME:-$HOME/.cache}/driftless/emscripten
    emscripten_options=()
    if ! has_emscripten; then
        if [[ ! -x $tools/bin/emcc ]]; then
            if ! command -v micromamba >/dev/null; then
                echo "WebAssembly needs Emscripten 4 or later. Put its emcc on the PATH, or install micromamba," \
                    "through which this command gets it from conda-forge." >&2
                exit 1
            fi
            echo "Installing Emscripten in $tools" >&2
            micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge \
                emscripten=4.0.9 libhwy=1.2.0 'nodejs>=22.18'
        fi
        PATH=$tools/bin:$PATH
        # Debian's Highway would give plain code here. The optimizer that comes with this Emscripten is too old
        # for it, and linking at -O1 does without.
        emscripten_options=("-DDRIFTLESS_FOLDER_OF_hwy_highway_h=$tools/include" -DCMAKE_EXE_LINKER_FLAGS_RELEASE=-O1)
    fi
    emscripten_options+=(--toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake")
}

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# A fused multiply-add rounds once where other machines round twice. These come after the flags of a game that
# includes this project, so its -ffast-math does not reach the simulation.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wfloat-conversion
                    -Wno-missing-field-initializers)
if(MINGW)
    # Windows has none of MinGW's libraries.
    add_link_options(-static)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC does not align the stack for wide vectors on Windows (its bug 54412).
        add_compile_options(-Wa,-muse-unaligned-vector-move)
    endif()
elseif(EMSCRIPTEN)
    add_compile_options(-msimd128 -fwasm-exceptions)
    add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
if(DRIFTLESS_NO_ASSERTS OR NOT (DRIFTLESS_TESTS OR DRIFTLESS_SANITIZERS))
    add_compile_definitions(DRIFTLESS_NO_ASSERTS)
endif()
if(DRIFTLESS_WERROR)
    add_compile_options(-Werror)
endif()
if(DRIFTLESS_SANITIZERS)
    add_compile_options(-fsanitize=${DRIFTLESS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${DRIFTLESS_SANITIZERS})
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let checkouts in different folders share objects, and let ccache take precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

# Every source under the given folders belongs to the target, so a new file needs no edit here.
function(driftless_glob result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sourcePatterns)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headerPatterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sourcePatterns} ${headerPatterns})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Widgets and tests gain nothing from full optimization, and take twice as long to compile with it.
function(driftless_compile_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    if(DRIFTLESS_SANITIZERS)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

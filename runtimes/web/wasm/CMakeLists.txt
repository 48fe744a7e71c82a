# The runtime as one WebAssembly file, with no JavaScript of Emscripten's. `./run web` configures it.
cmake_minimum_required(VERSION 3.25)
project(DriftlessWeb LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
set(DRIFTLESS_RUNTIME_ONLY ON)
set(DRIFTLESS_STATIC ON CACHE BOOL "")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "")
# Without it, fmt brings in the locales of the C++ library.
add_compile_definitions("FMT_STATIC_THOUSANDS_SEPARATOR=','")
add_compile_definitions(DRIFTLESS_WEB)
# Not for the link, which would then build the C++ library anew.
add_compile_options(-flto)
add_subdirectory(${root} runtime)

# As sources of the core, these are compiled with its flags.
target_sources(driftless_core PRIVATE extras.cpp ${root}/core/analysis/timing.cpp ${root}/core/render/framing.cpp
               ${root}/core/render/sprite_scatter.cpp)
target_include_directories(driftless_core PRIVATE ${root}/core/api/include)

set_target_properties(driftless_events driftless_core driftless_api PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# Every visitor downloads the code, so it is compiled to be small, but for the inmost loops.
set(quickFolders "^core_(math|motion|render_(mesh|sprites))$")
# Only a lack of memory throws through these. It is still reported, but leaves their locals unfreed.
set(uncleanedFolders "^core_(effect|format|math|motion|render|sim_(draw|look)|gravity_(integrators|encounters))")
foreach(target driftless_events driftless_core driftless_api)
    target_compile_options(${target} PRIVATE -Oz)
    get_target_property(binaryDir ${target} BINARY_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^/.*\\.cpp$")
    foreach(source IN LISTS sources)
        get_source_file_property(folder ${source} TARGET_DIRECTORY ${target} UNITY_GROUP)
        file(STRINGS ${source} isKernel REGEX foreach_target)
        file(STRINGS ${source} catches REGEX "catch \\(")
        set(options "")
        if(folder MATCHES ${quickFolders})
            list(APPEND options -Os)
        endif()
        if(folder MATCHES ${uncleanedFolders})
            list(APPEND options -fignore-exceptions)
        endif()
        # These inline all that they call, for a speed that is not worth its bytes here.
        if(folder MATCHES "^core_(sim|motion|render$)")
            list(APPEND options -Dflatten=hot)
        endif()
        if(isKernel)
            set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS -O2)
        elseif(catches AND folder MATCHES ${uncleanedFolders})
            set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
        elseif(options)
            set_property(SOURCE ${binaryDir}/CMakeFiles/${target}.dir/Unity/unity_${folder}_cxx.cxx
                         TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS ${options})
        endif()
    endforeach()
endforeach()

# The shaders, without their comments.
file(READ ${PROJECT_BINARY_DIR}/runtime/shaders/shader_texts.h shaders)
string(REGEX REPLACE "( *//[^\n]*)?\n *" "\n" shaders "${shaders}")
file(CONFIGURE OUTPUT shaders/shader_texts.h CONTENT "@shaders@" @ONLY)
target_include_directories(driftless_api BEFORE PRIVATE ${PROJECT_BINARY_DIR}/shaders)

# Only the functions that the package declares are linked.
set(declarations ${PROJECT_SOURCE_DIR}/../src/native.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} text)
string(REGEX MATCHALL "driftless_[a-z_]+" functions "${text}")
list(APPEND functions malloc free)
list(TRANSFORM functions PREPEND _)
list(JOIN functions , functions)

add_executable(driftless_wasm $<TARGET_OBJECTS:driftless_api>)
set_target_properties(driftless_wasm PROPERTIES OUTPUT_NAME linked SUFFIX .wasm LINKER_LANGUAGE CXX)
target_link_libraries(driftless_wasm PRIVATE driftless_runtime)
# With the stack at the lowest addresses, its overflow traps and spoils no data.
target_link_options(driftless_wasm PRIVATE
    -O1 --profiling-funcs --no-entry -sEXPORTED_FUNCTIONS=${functions} -sFILESYSTEM=0 -sASSERTIONS=0 -fwasm-exceptions
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB -Wl,--stack-first -Wl,--Map=driftless.map)

# Emscripten would call the optimizer with options that the one from conda-forge does not know.
# In the order of their names, similar functions lie side by side and compress better.
execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET driftless_wasm POST_BUILD
    COMMAND ${binaryen}/bin/wasm-opt -Oz --converge --zero-filled-memory --low-memory-unused
            --reorder-functions-by-name --strip-debug --enable-simd --enable-exception-handling
            --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext linked.wasm -o driftless.wasm)

# The runtime uses nothing but headers, all under permissive licenses, so a cross build needs no other library
# built first. Name their folders in CMAKE_INCLUDE_PATH if they are not the system's.
add_library(driftless_dependencies INTERFACE)
foreach(header hwy/highway.h fmt/format.h rapidjson/reader.h utf8.h tl/expected.hpp fast_float/fast_float.h)
    string(MAKE_C_IDENTIFIER DRIFTLESS_FOLDER_OF_${header} folder)
    find_path(${folder} ${header} PATHS /usr/include PATH_SUFFIXES utf8cpp REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
    if(CMAKE_CROSSCOMPILING)
        # The folder may also hold the headers of this machine's C library, which the target must not see.
        string(REGEX MATCH "^[^/.]+" library ${header})
        file(GLOB ownFiles ${${folder}}/${library} ${${folder}}/${library}.h)
        set(${folder} ${PROJECT_BINARY_DIR}/dependencies)
        file(COPY ${ownFiles} DESTINATION ${${folder}})
    endif()
    target_include_directories(driftless_dependencies SYSTEM INTERFACE ${${folder}})
endforeach()

# Highway's assertions would need its library.
target_compile_definitions(driftless_dependencies INTERFACE HWY_IS_DEBUG_BUILD=0)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
    # The instruction sets of core/parallel/dispatch.h. Each costs a compile of every kernel.
    target_compile_definitions(driftless_dependencies INTERFACE HWY_DISABLE_PCLMUL_AES
        "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_SSE4|HWY_EMU128|HWY_SCALAR)")
else()
    # Kernels need a width that is known at compile time, which the scalable vectors of ARM and RISC-V lack.
    target_compile_definitions(driftless_dependencies INTERFACE HWY_COMPILE_ONLY_STATIC
        "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
        # NEON is always there. Unless it believes that it cannot ask the CPU, Highway marks each kernel as needing
        # the crypto extension, and GCC then refuses to inline a vector's constructor into an implicit one.
        target_compile_definitions(driftless_dependencies INTERFACE TOOLCHAIN_MISS_SYS_AUXV_H)
    endif()
endif()
if(EMSCRIPTEN)
    file(STRINGS ${DRIFTLESS_FOLDER_OF_hwy_highway_h}/hwy/highway.h oldHighway REGEX "define HWY_MINOR 0$")
    if(oldHighway)
        # Highway 1.0 has no vectors of doubles in WebAssembly. Plain code gives the same bits.
        target_compile_definitions(driftless_dependencies INTERFACE HWY_BROKEN_TARGETS=HWY_WASM)
    endif()
endif()

# Where there are no threads, a pool of them plays on the calling one.
if(NOT EMSCRIPTEN)
    find_package(Threads)
    target_link_libraries(driftless_dependencies INTERFACE ${CMAKE_THREAD_LIBS_INIT})
endif()

if(DRIFTLESS_RUNTIME_ONLY)
    target_compile_definitions(driftless_dependencies INTERFACE FMT_HEADER_ONLY)
    return()
endif()

# The library of fmt saves compile time.
find_package(fmt REQUIRED)
target_link_libraries(driftless_dependencies INTERFACE fmt::fmt)

# Images, importers, exporters and the command line.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(TIFF REQUIRED)
find_package(GIF REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebpmux libwebp)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif)

if(DRIFTLESS_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts PrintSupport)
    find_package(QCustomPlotQt6 REQUIRED)
endif()
if(DRIFTLESS_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Test)
endif()

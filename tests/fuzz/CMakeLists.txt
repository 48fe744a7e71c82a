# A project of its own, since it needs clang and instruments every library. scripts/fuzz.sh builds and runs it.
cmake_minimum_required(VERSION 3.25)
project(DriftlessFuzz LANGUAGES C CXX)

set(CMAKE_BUILD_TYPE Fuzz)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_FLAGS_FUZZ "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -DHWY_COMPILE_ONLY_STATIC")
set(CMAKE_UNITY_BUILD ON)
set(DRIFTLESS_EDITOR OFF CACHE BOOL "")
add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_subdirectory(../.. driftless EXCLUDE_FROM_ALL)

# What the readers and the simulation do not call is left out.
foreach(library driftless_core driftless_exchange)
    get_target_property(sources ${library} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$|TARGET_OBJECTS")
    list(FILTER sources EXCLUDE REGEX "/core/(analysis|render|exchange/export)/|/(texture_loader|schema|reference)\\.cpp$")
    set_target_properties(${library} PROPERTIES SOURCES "${sources}")
endforeach()

# Instrumented and optimized, unrolled vector kernels and the field tables take clang many minutes.
cmake_path(SET core NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../core)
file(GLOB slowToBuild ${core}/gravity/forces/multipoles.cpp ${core}/effect/tables/*.cpp ${core}/motion/tick_kernel.cpp
     ${core}/pool/due_scan.cpp ${core}/sim/look/*_kernel.cpp)
set_source_files_properties(${slowToBuild} TARGET_DIRECTORY driftless_core PROPERTIES COMPILE_OPTIONS -O0)

# RapidJSON 1.1 adds to a null pointer to learn that its empty stack has no room.
set_source_files_properties(${core}/format/json_document.cpp TARGET_DIRECTORY driftless_core
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)

add_executable(fuzz_readers fuzz_readers.cpp ../../core/render/compositing.cpp)
target_link_libraries(fuzz_readers PRIVATE driftless_exchange)
add_executable(fuzz_states fuzz_states.cpp ../support/driven_effect.cpp ../support/random_effect.cpp)
target_link_libraries(fuzz_states PRIVATE driftless_core)
set_property(TARGET fuzz_readers fuzz_states APPEND PROPERTY LINK_OPTIONS -fsanitize=fuzzer,address,undefined)

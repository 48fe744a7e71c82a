find_package(benchmark REQUIRED)

driftless_glob(coreBenchmarks core)
add_executable(core_benchmarks ${coreBenchmarks} ../support/schema_effect.cpp ../support/project_paths.cpp)
target_compile_definitions(core_benchmarks PRIVATE
    DRIFTLESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DRIFTLESS_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(core_benchmarks PRIVATE driftless_api benchmark::benchmark)

add_executable(effect_cost effect_cost.cpp)
target_link_libraries(effect_cost PRIVATE driftless_runtime)

if(DRIFTLESS_EDITOR)
    driftless_glob(uiBenchmarks ui)
    add_executable(ui_benchmarks ${uiBenchmarks})
    target_link_libraries(ui_benchmarks PRIVATE driftless_ui benchmark::benchmark)
endif()

find_package(benchmark REQUIRED)
find_program(GPERF gperf REQUIRED)
_tsrules_find_python()

set(TSRULES_BENCH_RULES "" CACHE STRING "Rules files to measure on; default: a synthetic set")
set(TSRULES_BENCH_ART "" CACHE STRING "Their art files")
set(TSRULES_BENCH_MAP "" CACHE STRING "A map for them")

foreach(scale IN ITEMS 1 10)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/x${scale})
  add_custom_command(OUTPUT ${folder}/rules.ini ${folder}/art.ini ${folder}/player.map
    COMMAND ${TSRULES_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/synthetic.py ${scale} ${folder}
    DEPENDS synthetic.py VERBATIM)
  set(rules_x${scale} ${folder}/rules.ini)
  set(art_x${scale} ${folder}/art.ini)
endforeach()
if(TSRULES_BENCH_RULES)
  set(rules_x1 ${TSRULES_BENCH_RULES})
  set(art_x1 ${TSRULES_BENCH_ART})
endif()

if(NOT TSRULES_BENCH_MAP)
  set(TSRULES_BENCH_MAP ${CMAKE_CURRENT_BINARY_DIR}/x1/player.map)
endif()
foreach(profile IN ITEMS original vinifera)
  tsrules_add_rules(x1_${profile} RULES ${rules_x1} ART ${art_x1} PROFILE ${profile})
endforeach()

add_executable(benchmarks damage.cpp ice.cpp loader.cpp names.cpp others.cpp reload.cpp rocking.cpp
  speed.cpp)
target_compile_definitions(benchmarks PRIVATE NDEBUG BENCH_MAP="${TSRULES_BENCH_MAP}")
target_link_libraries(benchmarks PRIVATE x1_original x1_vinifera benchmark::benchmark_main simpleini)
target_include_directories(benchmarks SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gperf)
# The baselines are plain doubles. Reload's gives the engine's answers only if nothing is fused.
set_source_files_properties(reload.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gperf)
foreach(set IN ITEMS x1 x10)
  tsrules_add_rules(${set} RULES ${rules_${set}} ART ${art_${set}} LOADER)
  target_link_libraries(benchmarks PRIVATE ${set})
  add_custom_command(OUTPUT gperf/${set}_gperf.hpp
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/codegen ${TSRULES_PYTHON}
      ${CMAKE_CURRENT_SOURCE_DIR}/gperf_input.py Gperf_${set} ${set}.gperf ${rules_${set}}
    COMMAND ${GPERF} --constants-prefix=${set}_ --output-file=gperf/${set}_gperf.hpp ${set}.gperf
    DEPENDS gperf_input.py ${rules_${set}} ${set}_rules VERBATIM)
  add_custom_target(${set}_gperf DEPENDS gperf/${set}_gperf.hpp)
  add_dependencies(benchmarks ${set}_gperf)
endforeach()

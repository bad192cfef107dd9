# Gives clang-tidy a compile command for the sources that only Python or `./dev` compile.
add_library(lint_only OBJECT EXCLUDE_FROM_ALL ../examples/demo/main.cpp ../examples/mod/balance.cpp
  ../codegen/tsrules/program/main.cpp ../benchmarks/battle/main.cpp)
tsrules_add_rules(baseline RULES ../rules/rules.ini ART ../rules/art.ini)
target_link_libraries(lint_only PRIVATE game baseline)
set_source_files_properties(../examples/mod/balance.cpp PROPERTIES
  COMPILE_DEFINITIONS TSRULES_LIST_OFFENDERS)

# Every generated file that a source includes.
add_custom_target(lint_inputs)
add_dependencies(lint_inputs vector_samples x1_gperf x10_gperf)
foreach(name IN ITEMS arena baseline extreme fuzzed game lockstep mission named original x1_original
    x1_vinifera)
  add_dependencies(lint_inputs ${name}_rules)
endforeach()

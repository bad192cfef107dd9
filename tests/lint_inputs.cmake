# Gives clang-tidy a compile command for the sources that only Python or `./dev demo` compile.
add_library(lint_only OBJECT EXCLUDE_FROM_ALL ../examples/demo/main.cpp ../examples/mod/balance.cpp
  ../codegen/tsrules/report/figures.cpp)
tsrules_add_rules(baseline RULES ../rules/rules.ini ART ../rules/art.ini)
target_link_libraries(lint_only PRIVATE game baseline)
set_source_files_properties(../examples/mod/balance.cpp PROPERTIES
  COMPILE_DEFINITIONS TSRULES_LIST_OFFENDERS)
set_source_files_properties(../codegen/tsrules/report/figures.cpp PROPERTIES
  COMPILE_OPTIONS "-includegame/rules.hpp;-DTSRULES_REPORT_RULES=&game::rules")

# Every generated file that a source includes.
add_custom_target(lint_inputs)
add_dependencies(lint_inputs vector_samples x1_gperf x10_gperf arena_rules baseline_rules
  extreme_rules game_rules lockstep_rules mission_rules)

tsrules_add_rules(fuzzed RULES ../../rules/rules.ini ART ../../rules/art.ini PROFILE opents LOADER
  KEYS DamageSmokeOffset Explosion)

set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_executable(loader_fuzz EXCLUDE_FROM_ALL loader_fuzz.cpp)
target_compile_options(loader_fuzz PRIVATE -O1 -g ${sanitizers})
target_link_options(loader_fuzz PRIVATE ${sanitizers})
target_link_libraries(loader_fuzz PRIVATE fuzzed)

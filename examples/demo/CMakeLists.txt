set(TSRULES_DEMO_RULES ${PROJECT_SOURCE_DIR}/rules/rules.ini CACHE STRING "The demo's rules files")
set(TSRULES_DEMO_ART ${PROJECT_SOURCE_DIR}/rules/art.ini CACHE STRING "Their art files")
set(TSRULES_DEMO_CHECKS ${PROJECT_SOURCE_DIR}/rules/balance.cpp CACHE STRING "Their checks, if any")

tsrules_add_rules(game RULES ${TSRULES_DEMO_RULES} ART ${TSRULES_DEMO_ART})

add_executable(demo main.cpp ${TSRULES_DEMO_CHECKS})
target_link_libraries(demo PRIVATE game)

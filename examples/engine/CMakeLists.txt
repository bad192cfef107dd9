cmake_minimum_required(VERSION 3.25)
project(engine LANGUAGES CXX)

if(NOT TARGET tsrules::tsrules)
  find_package(tsrules REQUIRED)
endif()

tsrules_add_rules(arena RULES ../../rules/rules.ini ART ../../rules/art.ini PROFILE opents LOADER)

add_executable(engine main.cpp)
target_link_libraries(engine PRIVATE arena)
target_compile_definitions(engine PRIVATE EXAMPLE_MAP="${CMAKE_CURRENT_SOURCE_DIR}/lake.map")

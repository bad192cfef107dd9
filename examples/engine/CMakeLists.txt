cmake_minimum_required(VERSION 3.25)
project(engine LANGUAGES CXX)

if(NOT TARGET tsrules::tsrules)
  find_package(tsrules REQUIRED)
endif()

tsrules_add_rules(arena RULES ../../rules/rules.ini ART ../../rules/art.ini PROFILE opents)

add_executable(engine main.cpp)
target_link_libraries(engine PRIVATE arena tsrules::tools)

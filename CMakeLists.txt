cmake_minimum_required(VERSION 3.25)

file(STRINGS codegen/tsrules/__init__.py version_line REGEX "^__version__")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(tsrules VERSION ${version} LANGUAGES CXX
  DESCRIPTION "Tiberian Sun rules as constexpr C++ tables")

option(TSRULES_BUILD_TESTS "Build the tests and the examples" OFF)
option(TSRULES_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(TSRULES_BUILD_DEMO "Build the demo" OFF)
option(TSRULES_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

add_library(tsrules INTERFACE)
add_library(tsrules::tsrules ALIAS tsrules)
target_compile_features(tsrules INTERFACE cxx_std_20)
target_include_directories(tsrules INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# For reflect.hpp, json.hpp, editable.hpp and loader.hpp. Boost is missed only by a target that links this.
find_package(Boost CONFIG QUIET)
add_library(tsrules_tools INTERFACE)
add_library(tsrules::tools ALIAS tsrules_tools)
set_target_properties(tsrules_tools PROPERTIES EXPORT_NAME tools)
target_link_libraries(tsrules_tools INTERFACE tsrules Boost::headers)

include(cmake/tsrules-add-rules.cmake)

if(TSRULES_INSTALL)
  include(cmake/install.cmake)
endif()

if(TSRULES_BUILD_TESTS OR TSRULES_BUILD_BENCHMARKS OR TSRULES_BUILD_DEMO)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
endif()
if(TSRULES_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TSRULES_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(TSRULES_BUILD_DEMO)
  add_subdirectory(examples/demo)
endif()

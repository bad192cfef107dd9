set(TSRULES_EXACT_FLAGS "" CACHE STRING "Flags to compile, but not link, the exactness tests with")
set(TSRULES_TESTS all CACHE STRING "exact (those that no flag may change), c++ or all")
set(TSRULES_DOCTEST_FOLDER "" CACHE PATH "Where doctest/doctest.h is, if CMake cannot find its package")

if(TSRULES_DOCTEST_FOLDER)
  add_library(doctest::doctest INTERFACE IMPORTED)
  target_include_directories(doctest::doctest INTERFACE ${TSRULES_DOCTEST_FOLDER})
else()
  find_package(doctest REQUIRED)
endif()

if(TSRULES_TESTS STREQUAL all)
  _tsrules_find_python(pytest)
endif()

set(sample RULES ../rules/rules.ini ART ../rules/art.ini STRICT)
if(NOT TSRULES_TESTS STREQUAL exact)
  set(loader LOADER) # which needs Boost
endif()
tsrules_add_rules(game ${sample} ${loader})
tsrules_add_rules(extreme RULES exact/extreme.ini ART ../rules/art.ini
  IGNORE misread-value zero-rof crash missing-art)
tsrules_add_rules(original ${sample} PROFILE original)
tsrules_add_rules(named RULES ../rules/rules.ini exact/named.ini ART ../rules/art.ini
  PROFILE vinifera STRICT)

add_library(doctest_main OBJECT main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

file(GLOB_RECURSE vectors vectors/*.csv)
add_custom_command(OUTPUT vector_samples.inc
  COMMAND ${TSRULES_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/exact/sample_vectors.py
    ${CMAKE_CURRENT_SOURCE_DIR}/vectors vector_samples.inc
  DEPENDS exact/sample_vectors.py ${vectors} VERBATIM)

add_custom_target(vector_samples DEPENDS vector_samples.inc)

add_executable(exact_tests exact/vectors_test.cpp exact/batch_test.cpp exact/properties_test.cpp
  exact/toward_zero_test.cpp)
add_dependencies(exact_tests vector_samples)
separate_arguments(exact_flags NATIVE_COMMAND "${TSRULES_EXACT_FLAGS}")
target_compile_options(exact_tests PRIVATE ${exact_flags})
target_compile_definitions(exact_tests PRIVATE OWN_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")
target_include_directories(exact_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(exact_tests PRIVATE doctest_main game extreme original named)

add_test(NAME vectors COMMAND exact_tests --test-suite=vectors)
set_tests_properties(vectors PROPERTIES LABELS vectors)
add_test(NAME batches-and-properties COMMAND exact_tests --test-suite-exclude=vectors)

if(TSRULES_TESTS STREQUAL exact)
  return()
endif()

tsrules_add_rules(lockstep ${sample} PROFILE opents)
tsrules_add_rules(mission ${sample} CAMPAIGN)
add_executable(library_tests library/figures_test.cpp library/profiles_test.cpp
  library/tables_test.cpp library/reflection_test.cpp library/worked_examples_test.cpp
  library/editing_test.cpp library/loader_test.cpp library/special_weapons_test.cpp
  library/production_test.cpp
  ../rules/balance.cpp)
target_link_libraries(library_tests PRIVATE doctest_main tsrules::tools game lockstep mission
  original named)
add_test(NAME library COMMAND library_tests)

add_subdirectory(../examples/engine engine)
add_test(NAME example-engine COMMAND engine)
set_tests_properties(example-engine PROPERTIES
  PASS_REGULAR_EXPRESSION "to the bit\nwith the map: [0-9]+ shots, [1-9][0-9]* rockings")

if(TSRULES_TESTS STREQUAL c++)
  return()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_subdirectory(fuzz)
endif()
if(TSRULES_BUILD_BENCHMARKS)
  include(lint_inputs.cmake)
endif()

# One CTest test a file, so that they run side by side and a skip shows.
file(GLOB python_tests CONFIGURE_DEPENDS generator/test_*.py integration/test_*.py)
foreach(file IN LISTS python_tests)
  cmake_path(GET file STEM stem)
  string(REPLACE "test_" "" name ${stem})
  add_test(NAME ${name} COMMAND ${TSRULES_PYTHON} -m pytest -q -rs ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}"
    SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in ")
endforeach()
set_tests_properties(value_vectors PROPERTIES LABELS vectors)
set_tests_properties(header install loader PROPERTIES COST 30) # the longest start first

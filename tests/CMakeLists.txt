find_package(doctest REQUIRED)

_tsrules_find_python(pytest)

set(TSRULES_EXACT_FLAGS "" CACHE STRING "Flags to compile, but not link, the exactness tests with")
set(TSRULES_TESTS all CACHE STRING "exact (those that no flag may change), c++ or all")

set(sample RULES ../rules/rules.ini ART ../rules/art.ini STRICT)
tsrules_add_rules(game ${sample})
tsrules_add_rules(extreme RULES exact/extreme.ini ART ../rules/art.ini
  IGNORE misread-value zero-rof)

add_library(doctest_main OBJECT main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

file(GLOB vectors vectors/*.csv)
add_custom_command(OUTPUT vector_samples.inc
  COMMAND ${TSRULES_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/exact/sample_vectors.py
    ${CMAKE_CURRENT_SOURCE_DIR}/vectors vector_samples.inc
  DEPENDS exact/sample_vectors.py ${vectors} VERBATIM)

add_custom_target(vector_samples DEPENDS vector_samples.inc)

add_executable(exact_tests exact/vectors_test.cpp exact/batch_test.cpp exact/properties_test.cpp)
add_dependencies(exact_tests vector_samples)
separate_arguments(exact_flags NATIVE_COMMAND "${TSRULES_EXACT_FLAGS}")
target_compile_options(exact_tests PRIVATE ${exact_flags})
target_compile_definitions(exact_tests PRIVATE OWN_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")
target_include_directories(exact_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(exact_tests PRIVATE doctest_main game extreme)

add_test(NAME vectors COMMAND exact_tests --test-suite=vectors)
set_tests_properties(vectors PROPERTIES LABELS vectors)
add_test(NAME batches-and-properties COMMAND exact_tests --test-suite-exclude=vectors)

if(TSRULES_TESTS STREQUAL exact)
  return()
endif()

tsrules_add_rules(lockstep ${sample} PROFILE opents)
tsrules_add_rules(mission ${sample} CAMPAIGN)
add_executable(library_tests library/figures_test.cpp library/profiles_test.cpp
  library/tables_test.cpp library/tools_test.cpp library/worked_examples_test.cpp
  ../rules/balance.cpp)
target_link_libraries(library_tests PRIVATE doctest_main tsrules::tools game lockstep mission)
add_test(NAME library COMMAND library_tests)

add_subdirectory(../examples/engine engine)
add_test(NAME example-engine COMMAND engine)

if(TSRULES_TESTS STREQUAL c++)
  return()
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

# tsrules_add_rules(<name> RULES <file>... [ART <file>...] [CAMPAIGN] [PROFILE manual|opents]
#                   [KEYS <key>...] [SCHEMA <file>...] [STRICT] [IGNORE <check>...])
#
# Adds the interface library <name>, which provides <name>/rules.hpp and links tsrules::tsrules.

if(CMAKE_VERSION VERSION_LESS 3.25)
  message(FATAL_ERROR "tsrules needs CMake 3.25 or later")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

function(_tsrules_can_generate result python)
  execute_process(COMMAND "${python}" -c "import ${modules}"
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets TSRULES_PYTHON. The arguments are further modules that it must have.
function(_tsrules_find_python)
  string(JOIN ", " modules jinja2 tomllib ${ARGN})
  get_filename_component(hint "${Python3_EXECUTABLE}" DIRECTORY)
  find_program(TSRULES_PYTHON NAMES python3 python py NAMES_PER_DIR HINTS "${hint}"
    VALIDATOR _tsrules_can_generate NO_CMAKE_FIND_ROOT_PATH
    DOC "Python 3.11 or later, with Jinja2")
  if(NOT TSRULES_PYTHON)
    message(FATAL_ERROR "tsrules needs Python 3.11 or later that can import ${modules}, and found none. "
      "Run `python3 -m pip install jinja2` or `apt install python3-jinja2`, "
      "or set TSRULES_PYTHON to an interpreter that has it.")
  endif()
endfunction()

function(tsrules_add_rules name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CAMPAIGN;STRICT" "PROFILE" "RULES;ART;KEYS;SCHEMA;IGNORE")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_RULES)
    message(FATAL_ERROR "tsrules_add_rules(${name} ${arg_UNPARSED_ARGUMENTS}): "
      "expected RULES and at least one file after the name")
  endif()
  _tsrules_find_python()

  set(arguments)
  set(inputs)
  foreach(option IN ITEMS RULES ART SCHEMA KEYS IGNORE PROFILE)
    string(TOLOWER "--${option}" flag)
    foreach(value IN LISTS arg_${option})
      if(option MATCHES "RULES|ART|SCHEMA")
        cmake_path(ABSOLUTE_PATH value NORMALIZE)
        list(APPEND inputs "${value}")
      endif()
      list(APPEND arguments ${flag} "${value}")
    endforeach()
  endforeach()
  list(REMOVE_ITEM arguments --rules)
  if(arg_CAMPAIGN)
    list(APPEND arguments --campaign)
  endif()
  if(arg_STRICT)
    list(APPEND arguments --strict)
  endif()

  cmake_path(SET codegen NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../codegen")
  file(GLOB_RECURSE generator "${codegen}/tsrules/*.py" "${codegen}/tsrules/*.toml"
    "${codegen}/tsrules/*.hpp.j2")
  # An update of tsrules may add or remove one of these files.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator})
  string(MAKE_C_IDENTIFIER "${name}" namespace)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/tsrules-generated/${name}")
  set(staged "${folder}/staged.hpp")
  set(header "${folder}/include/${name}/rules.hpp")

  # Two steps, so that an edit that changes no value leaves the header's time stamp alone.
  add_custom_command(OUTPUT "${staged}"
    COMMAND "${CMAKE_COMMAND}" -E env "PYTHONPATH=${codegen}" "${TSRULES_PYTHON}" -P -m tsrules
      generate ${arguments} --name ${namespace} -o "${staged}" --depfile "${staged}.d"
    DEPENDS ${inputs} ${generator}
    DEPFILE "${staged}.d"
    COMMENT "Generating ${name}/rules.hpp"
    VERBATIM)
  add_custom_command(OUTPUT "${header}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${staged}" "${header}"
    DEPENDS "${staged}"
    COMMENT "Updating ${name}/rules.hpp if a value changed"
    VERBATIM)
  add_custom_target(${name}_rules DEPENDS "${header}")

  add_library(${name} INTERFACE)
  add_dependencies(${name} ${name}_rules)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}/include>")
  target_link_libraries(${name} INTERFACE tsrules::tsrules)
endfunction()

cmake_policy(POP)

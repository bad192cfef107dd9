# tsrules_add_rules(<name> RULES <file>... [ART <file>...] [MERGE <file>...] [CAMPAIGN] [LOADER]
#                   [PROFILE manual|opents|original|vinifera] [KEYS <key>...] [SCHEMA <file>...]
#                   [ALLOW_FOLDER <folder>...] [STRICT] [IGNORE <check>...] [OWN_KEYS <key>...])
#
# Adds the interface library <name>, which provides <name>/rules.hpp and links tsrules::tsrules.
# With LOADER, it also provides <name>/loader.hpp and links tsrules::tools.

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

# Sets `namespace`. Two rule sets in one would silently share their tables.
function(_tsrules_claim_namespace name)
  string(MAKE_C_IDENTIFIER "${name}" namespace)
  get_property(owner GLOBAL PROPERTY _tsrules_owner_of_${namespace})
  if(owner)
    message(FATAL_ERROR "tsrules_add_rules(${name}): the rule set ${owner} already has the "
      "C++ namespace ${namespace}; rename one of them")
  endif()
  set_property(GLOBAL PROPERTY _tsrules_owner_of_${namespace} "${name}")
  set(namespace ${namespace} PARENT_SCOPE)
endfunction()

# Ninja cannot read an & in a depfile, nor Make a colon anywhere. The generator lists such paths in
# awkward.txt instead. A change to one of them has CMake configure again and rewrite a file of their
# hashes, which takes their place in `inputs`. The other arguments are the generator's command.
function(_tsrules_replace_awkward_inputs folder)
  set(awkward "[&'?*]|[^;][^;]:")
  if(NOT EXISTS "${folder}/awkward.txt")
    file(WRITE "${folder}/awkward.txt" "")
    if(inputs MATCHES "${awkward}") # or the build after the first would have work to do
      execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" OUTPUT_QUIET ERROR_QUIET)
    endif()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/awkward.txt")
  file(STRINGS "${folder}/awkward.txt" paths ENCODING UTF-8)
  set(hashes)
  foreach(path IN LISTS paths inputs)
    if(path MATCHES "${awkward}" AND EXISTS "${path}")
      list(REMOVE_ITEM inputs "${path}")
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
      file(SHA1 "${path}" hash)
      list(APPEND hashes ${hash})
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/hashes.txt" CONTENT "${hashes}")
  set(inputs ${inputs} "${folder}/hashes.txt" PARENT_SCOPE)
endfunction()

function(tsrules_add_rules name)
  set(paths RULES ART MERGE SCHEMA ALLOW_FOLDER)
  set(words KEYS IGNORE OWN_KEYS PROFILE)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CAMPAIGN;STRICT;LOADER" "" "${paths};${words}")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_RULES)
    message(FATAL_ERROR "tsrules_add_rules(${name} ${arg_UNPARSED_ARGUMENTS}): "
      "expected RULES and at least one file after the name")
  endif()
  _tsrules_find_python()
  _tsrules_claim_namespace(${name})

  set(arguments)
  set(inputs)
  foreach(option IN LISTS paths words)
    string(TOLOWER "--${option}" flag)
    string(REPLACE _ - flag ${flag})
    foreach(value IN LISTS arg_${option})
      if(option IN_LIST paths)
        cmake_path(ABSOLUTE_PATH value NORMALIZE)
      endif()
      if(option MATCHES "RULES|ART|MERGE|SCHEMA")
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

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/tsrules-generated/${name}")
  set(files rules.hpp)
  list(APPEND arguments --no-settings --name ${namespace} -o "${folder}/rules.hpp"
    --depfile "${folder}/rules.d" --awkward-paths "${folder}/awkward.txt")
  if(arg_LOADER)
    list(APPEND files loader.hpp)
    list(APPEND arguments --loader "${folder}/loader.hpp")
  endif()
  list(TRANSFORM files PREPEND "${folder}/" OUTPUT_VARIABLE staged)

  cmake_path(SET codegen NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../codegen")
  file(GLOB_RECURSE generator "${codegen}/tsrules/*.py" "${codegen}/tsrules/*.toml"
    "${codegen}/tsrules/*.hpp.j2")
  # An update of tsrules may add or remove one of these files.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator})
  set(generate "${CMAKE_COMMAND}" -E env "PYTHONPATH=${codegen}" "${TSRULES_PYTHON}" -P -m tsrules
    generate ${arguments})
  _tsrules_replace_awkward_inputs("${folder}" ${generate})

  # Two steps, so that an edit that changes no value leaves the header's time stamp alone.
  add_custom_command(OUTPUT ${staged}
    COMMAND ${generate}
    DEPENDS ${inputs} ${generator}
    DEPFILE "${folder}/rules.d"
    WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
    COMMENT "Generating ${name}/rules.hpp"
    VERBATIM)
  foreach(file IN LISTS files)
    add_custom_command(OUTPUT "${folder}/include/${name}/${file}"
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${folder}/${file}" "${folder}/include/${name}/${file}"
      DEPENDS "${folder}/${file}"
      COMMENT "Updating ${name}/${file} if a value changed"
      VERBATIM)
  endforeach()
  list(TRANSFORM files PREPEND "${folder}/include/${name}/" OUTPUT_VARIABLE headers)
  add_custom_target(${name}_rules DEPENDS ${headers})

  add_library(${name} INTERFACE)
  add_dependencies(${name} ${name}_rules)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}/include>")
  target_link_libraries(${name} INTERFACE tsrules::$<IF:$<BOOL:${arg_LOADER}>,tools,tsrules>)
endfunction()

cmake_policy(POP)

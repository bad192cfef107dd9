# The installed tree keeps cmake/ beside codegen/, as the checkout does, so it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(data ${CMAKE_INSTALL_DATADIR}/tsrules)
install(DIRECTORY include/tsrules DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY codegen/tsrules DESTINATION ${data}/codegen PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION ${data})

# The command finds the generator, and the generator the headers, by relative paths.
set(codegen ${CMAKE_INSTALL_FULL_DATADIR}/tsrules/codegen)
file(RELATIVE_PATH to_codegen ${CMAKE_INSTALL_FULL_BINDIR} ${codegen})
file(RELATIVE_PATH to_headers ${codegen} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(READ bin/tsrules command)
string(REPLACE "\"../codegen\"" "\"${to_codegen}\"" command "${command}")
file(WRITE ${PROJECT_BINARY_DIR}/installed/tsrules "${command}")
file(WRITE ${PROJECT_BINARY_DIR}/installed/include-folder.txt "${to_headers}\n")
install(PROGRAMS ${PROJECT_BINARY_DIR}/installed/tsrules bin/tsrules.cmd
  DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES ${PROJECT_BINARY_DIR}/installed/include-folder.txt DESTINATION ${data}/codegen)

install(TARGETS tsrules tsrules_tools EXPORT tsrules-targets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT tsrules-targets NAMESPACE tsrules:: DESTINATION ${data}/cmake)
write_basic_package_version_file(tsrules-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/tsrules-config.cmake cmake/tsrules-add-rules.cmake
  ${PROJECT_BINARY_DIR}/tsrules-config-version.cmake DESTINATION ${data}/cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_FILE_NAME tsrules-${PROJECT_VERSION})
  include(CPack)
endif()

# The installed tree keeps cmake/ beside codegen/, as the checkout does, so it can be moved.

include(CMakePackageConfigHelpers)

set(data share/tsrules)
install(DIRECTORY include/tsrules DESTINATION include)
install(DIRECTORY codegen/tsrules DESTINATION ${data}/codegen PATTERN __pycache__ EXCLUDE)
install(PROGRAMS bin/tsrules bin/tsrules.cmd DESTINATION bin)
install(FILES LICENSE DESTINATION ${data})

install(TARGETS tsrules tsrules_tools EXPORT tsrules-targets INCLUDES DESTINATION include)
install(EXPORT tsrules-targets NAMESPACE tsrules:: DESTINATION ${data}/cmake)
write_basic_package_version_file(tsrules-config-version.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES cmake/tsrules-config.cmake cmake/tsrules-add-rules.cmake
  ${PROJECT_BINARY_DIR}/tsrules-config-version.cmake DESTINATION ${data}/cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_FILE_NAME tsrules-${PROJECT_VERSION})
  include(CPack)
endif()

find_package(Boost CONFIG QUIET) # only tsrules::tools needs it

include(${CMAKE_CURRENT_LIST_DIR}/tsrules-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/tsrules-add-rules.cmake)

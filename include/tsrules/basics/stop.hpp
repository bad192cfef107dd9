// How the library refuses misuse.
#pragma once

#include "compiler.hpp"

#include <cstdio>

namespace tsrules::detail {

#ifdef TSRULES_LIST_OFFENDERS
/// Abandons one case of a balance check; see checks/listing.hpp.
[[noreturn]] inline void abandon_case(const char* why);
#endif

/// Prints why and aborts. It is not constexpr, so in a constant expression it is a compile error,
/// which quotes the line with the reason.
[[noreturn]] TSRULES_RARE inline void stop(const char* why) {
#ifdef TSRULES_LIST_OFFENDERS
  abandon_case(why);
#else
  std::fprintf(stderr, "tsrules: %s\n", why);
  TSRULES_STD(abort)();
#endif
}

} // namespace tsrules::detail

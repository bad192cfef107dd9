// The inline assembly behind `Real`. No compiler flag can change what it does.
#pragma once

#include "compiler.hpp"

#include <type_traits>

#if defined(__SSE2_MATH__)
#define TSRULES_REAL_OPERAND "+x"
#elif defined(__aarch64__)
#define TSRULES_REAL_OPERAND "+w"
#else
#define TSRULES_REAL_OPERAND "+m"
#endif

// One instruction, in the encoding of the code around it and in either assembler syntax.
#ifdef __AVX__
#define TSRULES_CONVERT(name, to, from) "v" name " {" from "," to "|" to "," from "};"
#define TSRULES_UPDATE(name, to, from) "v" name " {" from "," to "," to "|" to "," to "," from "};"
#else
#define TSRULES_CONVERT(name, to, from) name " {" from "," to "|" to "," from "};"
#define TSRULES_UPDATE TSRULES_CONVERT
#endif

namespace tsrules::detail {

/// Whether the processor will do the arithmetic on this value, and not the compiler.
TSRULES_INLINE constexpr bool is_run_time([[maybe_unused]] auto value) {
#ifdef TSRULES_GNU_EXTENSIONS
  return !std::is_constant_evaluated() && __builtin_constant_p(value) == 0;
#else
  return !std::is_constant_evaluated();
#endif
}

/// Hides where the values came from, so that the optimiser cannot fuse, reorder or replace the
/// operations around them. Emits no instruction, and leaves constants to be folded.
#ifdef TSRULES_GNU_EXTENSIONS
template <class T>
TSRULES_INLINE inline void pin(T& a) {
  if (is_run_time(a)) __asm__("" : TSRULES_REAL_OPERAND(a));
}

TSRULES_INLINE inline void pin(double& a, double& b) {
  if (is_run_time(a) || is_run_time(b))
    __asm__("" : TSRULES_REAL_OPERAND(a), TSRULES_REAL_OPERAND(b));
}

TSRULES_INLINE inline void pin(int& a) {
  if (is_run_time(a)) __asm__("" : "+r"(a));
}
#else
template <class T>
void pin(T& a) {
  const volatile T stored = a;
  a = stored;
}

inline void pin(double& a, double& b) {
  pin(a);
  pin(b);
}
#endif

#ifdef TSRULES_SSE2
/// Run-time forms of the functions of these names in real.hpp.
namespace sse {

TSRULES_INLINE inline int truncate(double x) {
  int whole = 0;
  __asm__(TSRULES_CONVERT("cvttsd2si", "%0", "%1") : "=r"(whole) : "x"(x));
  return whole;
}

TSRULES_INLINE inline double truncated(double x) {
  __asm__(TSRULES_CONVERT("cvttpd2dq", "%0", "%0") TSRULES_CONVERT("cvtdq2pd", "%0", "%0")
          : "+x"(x));
  return x;
}

TSRULES_INLINE inline float zero_or_within(float x, float least, float greatest) {
  __asm__(TSRULES_UPDATE("cmpless", "%1", "%0") TSRULES_UPDATE("minss", "%0", "%2")
              TSRULES_UPDATE("andps", "%0", "%1")
          : "+&x"(x), "+&x"(least)
          : "x"(greatest));
  return x;
}

} // namespace sse
#endif

} // namespace tsrules::detail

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
#define TSRULES_OPERANDS(to, from) " {" from "," to "|" to "," from "};"
#ifdef __AVX__
#define TSRULES_UNARY(name, to, from) "v" name TSRULES_OPERANDS(to, from)
#define TSRULES_BINARY(name, to, a, b) "v" name " {" b "," a "," to "|" to "," a "," b "};"
#define TSRULES_UPDATE(name, to, from) TSRULES_BINARY(name, to, to, from)
#else
#define TSRULES_UNARY(name, to, from) name TSRULES_OPERANDS(to, from)
#define TSRULES_BINARY(name, to, a, b) TSRULES_UNARY("movaps", to, a) TSRULES_UNARY(name, to, b)
#define TSRULES_UPDATE TSRULES_UNARY
#endif

namespace tsrules::detail {

#ifdef TSRULES_GNU_EXTENSIONS
/// Whether the processor will do the arithmetic on this value, and not the compiler.
TSRULES_INLINE constexpr bool is_run_time(auto value) {
  return !std::is_constant_evaluated() && __builtin_constant_p(value) == 0;
}

/// Hides where the values came from, so that the optimiser cannot fuse, reorder or replace the
/// operations around them. Emits no instruction, and leaves constants to be folded.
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
/// Run-time forms of the functions of these names in real.hpp and branch_free.hpp.
namespace sse {

TSRULES_INLINE inline int truncate(double x) {
  int whole = 0;
  __asm__(TSRULES_UNARY("cvttsd2si", "%0", "%1") : "=r"(whole) : "x"(x));
  return whole;
}

TSRULES_INLINE inline double truncated(double x) {
  // These convert the register's unused half too, which at worst sets an exception flag.
  __asm__(TSRULES_UNARY("cvttpd2dq", "%0", "%0") TSRULES_UNARY("cvtdq2pd", "%0", "%0") : "+x"(x));
  return x;
}

TSRULES_INLINE inline double quotient(double a, const double& b) {
#ifdef __clang__ // given the choice, it copies `b` to the stack
  __asm__(TSRULES_UPDATE("divsd", "%0", "%1") : "+x"(a) : "m"(b));
#else
  __asm__(TSRULES_UPDATE("divsd", "%0", "%1") : "+x"(a) : "xm"(b));
#endif
  return a;
}

TSRULES_INLINE inline float zero_or_within(float x, float least, float greatest) {
  float kept = 0;
  __asm__(TSRULES_BINARY("cmpless", "%1", "%2", "%0") TSRULES_UPDATE("minss", "%0", "%3")
              TSRULES_UPDATE("andps", "%0", "%1")
          : "+&x"(x), "=&x"(kept)
          : "x"(least), "x"(greatest));
  return x;
}

} // namespace sse
#endif

} // namespace tsrules::detail

// The two things that `Real` needs from the compiler, which no flag may change.
#pragma once

#include "compiler.hpp"

#if defined(__SSE2_MATH__)
#define TSRULES_REAL_OPERAND "+x"
#elif defined(__aarch64__)
#define TSRULES_REAL_OPERAND "+w"
#else
#define TSRULES_REAL_OPERAND "+m"
#endif

// Whether the compiler might fuse or reorder operations on reals. MSVC is told not to in real.hpp,
// and g++ says so itself. clang has flags that leave no trace, so its portable path trusts them to
// come with -ffast-math.
#if !defined(__OPTIMIZE__) && !defined(__FAST_MATH__)
#elif defined(TSRULES_GNU_EXTENSIONS)
#define TSRULES_PIN_WITH_ASM
#elif defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) ||   \
    defined(__FMA__) || defined(__FMA4__) || !defined(__SSE2_MATH__)
#define TSRULES_PIN_WITH_VOLATILE
#endif

namespace tsrules::detail {

#ifdef TSRULES_GNU_EXTENSIONS
/// Whether the processor will do the arithmetic on this value, and not the compiler.
#define TSRULES_IS_RUN_TIME(value) (!TSRULES_AT_COMPILE_TIME && __builtin_constant_p(value) == 0)
#endif

/// Hides where the values came from, so that the optimiser cannot fuse, reorder or replace the
/// operations around them. It emits no instruction, and leaves constants to be folded.
#if defined(TSRULES_PIN_WITH_ASM)
template <class T>
TSRULES_INLINE inline void pin(T& a) {
  if (__builtin_constant_p(a) == 0) __asm__("" : TSRULES_REAL_OPERAND(a));
}

TSRULES_INLINE inline void pin(double& a, double& b) {
  if (__builtin_constant_p(a) == 0 || __builtin_constant_p(b) == 0)
    __asm__("" : TSRULES_REAL_OPERAND(a), TSRULES_REAL_OPERAND(b));
}

TSRULES_INLINE inline void pin(int& a) {
  if (__builtin_constant_p(a) == 0) __asm__("" : "+r"(a));
}
#elif defined(TSRULES_PIN_WITH_VOLATILE)
template <class... T>
void pin(T&... values) {
  const auto through_memory = []<class Value>(Value& value) {
    const volatile Value stored = value;
    value = stored;
  };
  (through_memory(values), ...);
}
#else
TSRULES_INLINE inline void pin(auto&... /*values*/) {}
#endif

#if defined(TSRULES_PIN_WITH_ASM) || defined(TSRULES_PIN_WITH_VOLATILE)
#define TSRULES_PIN(...) (TSRULES_AT_COMPILE_TIME ? void() : detail::pin(__VA_ARGS__))
#else
#define TSRULES_PIN(...) void()
#endif

} // namespace tsrules::detail

// The processor's truncation, which gives the least int for what no int holds. A cast would be
// undefined there, and testing for it first takes a tenth of a formula's time.
#ifdef __AVX__
#define TSRULES_TRUNCATING_INSTRUCTION "vcvttsd2si {%1,%0|%0,%1}"
#else
#define TSRULES_TRUNCATING_INSTRUCTION "cvttsd2si {%1,%0|%0,%1}"
#endif

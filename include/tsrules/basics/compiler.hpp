// What differs between compilers. Defining TSRULES_PORTABLE turns every extension off.
#pragma once

#include <type_traits>

#if (defined(__GNUC__) || defined(__clang__)) && !defined(TSRULES_PORTABLE)
#define TSRULES_GNU_EXTENSIONS
#endif

#if defined(TSRULES_GNU_EXTENSIONS) && defined(__SSE2_MATH__)
#define TSRULES_SSE2
#ifdef __x86_64__
#define TSRULES_X86_64
#endif
#endif

// A C library function. A built-in one spares every file its header.
#ifdef TSRULES_GNU_EXTENSIONS
#define TSRULES_STD(name) __builtin_##name
#else
#include <cmath>
#include <cstdlib>
#include <cstring>
#define TSRULES_STD(name) std::name
#endif

// Inlining turns a call with constant arguments into a constant. It also spares a debug build a
// call for every addition.
#if defined(__GNUC__) || defined(__clang__)
#define TSRULES_INLINE [[gnu::always_inline]]
#define TSRULES_OUT_OF_LINE [[gnu::noinline]]
#define TSRULES_RARE [[gnu::noinline, gnu::cold]]
#elif defined(_MSC_VER)
#define TSRULES_INLINE [[msvc::forceinline]]
#define TSRULES_OUT_OF_LINE [[msvc::noinline]]
#define TSRULES_RARE [[msvc::noinline]]
#else
#define TSRULES_INLINE
#define TSRULES_OUT_OF_LINE
#define TSRULES_RARE
#endif

// For a body so long that a debug build should have one copy of it, and not one for each call.
#ifdef __OPTIMIZE__
#define TSRULES_INLINE_IF_OPTIMIZING TSRULES_INLINE
#else
#define TSRULES_INLINE_IF_OPTIMIZING
#endif

// The standard functions are calls, which a debug build and the compiler's evaluator both pay for.
// g++, clang and MSVC all have these.
#define TSRULES_AT_COMPILE_TIME __builtin_is_constant_evaluated()
#define TSRULES_BIT_CAST(Type, value) __builtin_bit_cast(Type, value)

// Under g++'s UBSan, the addresses of two different globals do not compare in a constant
// expression.
#if defined(__GNUC__) && !defined(__clang__)
#define TSRULES_SAME_ADDRESS(a, b)                                                                 \
  ((!TSRULES_AT_COMPILE_TIME || __builtin_constant_p((a) == (b))) && (a) == (b))
#else
#define TSRULES_SAME_ADDRESS(a, b) ((a) == (b))
#endif

// Tables leave out the fields that have their usual value, on purpose.
#if defined(__GNUC__) || defined(__clang__)
#define TSRULES_BEGIN_TABLES                                                                       \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")
#define TSRULES_END_TABLES _Pragma("GCC diagnostic pop")
#else
#define TSRULES_BEGIN_TABLES
#define TSRULES_END_TABLES
#endif

// What differs between compilers. Defining TSRULES_PORTABLE turns every extension off.
#pragma once

#if defined(__GNUC__) && !defined(TSRULES_PORTABLE)
#define TSRULES_GNU_EXTENSIONS
#endif

#if defined(TSRULES_GNU_EXTENSIONS) && defined(__SSE2_MATH__)
#define TSRULES_SSE2
#ifdef __x86_64__
#define TSRULES_X86_64
#endif
#endif

#if (defined(__i386__) && !defined(__SSE2_MATH__)) ||                                              \
    (defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ == 2) ||                                  \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "x87 arithmetic changes results: compile with -msse2 -mfpmath=sse, or /arch:SSE2 for MSVC"
#endif

// Inlining is what turns a call with constant arguments into a constant.
#if defined(TSRULES_GNU_EXTENSIONS) && defined(__OPTIMIZE__)
#define TSRULES_INLINE [[gnu::always_inline]]
#else
#define TSRULES_INLINE
#endif

// Tables leave out the fields that are zero, on purpose.
#ifdef __GNUC__
#define TSRULES_BEGIN_TABLES                                                                       \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")
#define TSRULES_END_TABLES _Pragma("GCC diagnostic pop")
#else
#define TSRULES_BEGIN_TABLES
#define TSRULES_END_TABLES
#endif

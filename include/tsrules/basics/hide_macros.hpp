// Shields the library from the names in a user's file. Each public header includes this file first,
// and restore_macros.hpp last, so it has no include guard.

// <windows.h> makes macros of min and max.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// g++ can instantiate a constructor from inside a user's static_assert, and then warns that its
// parameters shadow the user's globals.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

// <windows.h> makes macros of min and max. Each public header includes this file first, and
// restore_macros.hpp last, so it has no include guard.

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// How the program of checks survives a case that breaks, as it would break a constant expression.
#pragma once

#include "../figures/verdict.hpp"

#include <csetjmp>
#include <csignal>

namespace tsrules::detail {

/// Why the case that is running has stopped.
inline struct Breakage {
  std::jmp_buf start;
  /// Null if it stopped at `undecided`.
  const char* why;
  Verdict undecided;
} breakage;

/// Checks are constant expressions that own nothing, so the jump skips no destructor that matters.
[[noreturn]] inline void abandon_case(const char* why) {
  breakage.why = why;
  std::longjmp(breakage.start, 1);
}

[[noreturn]] inline void abandon_case(const Verdict& undecided) {
  breakage.undecided = undecided;
  abandon_case(nullptr);
}

/// For a program that was not built with the handlers below. Windows forgets one once it has run.
inline void catch_traps() {
  const auto abandon = [](int /*signal*/) { abandon_case("it divides by zero"); };
  for (const int signal : {SIGFPE, SIGILL}) {
#ifdef _WIN32
    std::signal(signal, abandon);
#else
    struct sigaction action = {};
    action.sa_handler = abandon;
    action.sa_flags = SA_NODEFER;
    sigaction(signal, &action, nullptr);
#endif
  }
}

} // namespace tsrules::detail

// `tsrules check` compiles with the undefined-behaviour sanitizer, and links these in place of its
// library. So a case stops wherever a constant expression would.
#ifdef TSRULES_CATCH_ARITHMETIC
// NOLINTBEGIN(bugprone-reserved-identifier, misc-definitions-in-headers)
#define TSRULES_HANDLE(name, why, ...)                                                             \
  extern "C" void __ubsan_handle_##name(__VA_ARGS__) { tsrules::detail::abandon_case(why); }
TSRULES_HANDLE(add_overflow, "a whole number overflows; write 1.0 * a + b", void*, void*, void*)
TSRULES_HANDLE(sub_overflow, "a whole number overflows; write 1.0 * a - b", void*, void*, void*)
TSRULES_HANDLE(mul_overflow, "a whole number overflows; write 1.0 * a * b", void*, void*, void*)
TSRULES_HANDLE(negate_overflow, "a whole number overflows", void*, void*)
TSRULES_HANDLE(divrem_overflow, "it divides by zero", void*, void*, void*)
TSRULES_HANDLE(shift_out_of_bounds, "it shifts too far", void*, void*, void*)
TSRULES_HANDLE(out_of_bounds, "it reads past the end of an array", void*, void*)
TSRULES_HANDLE(float_cast_overflow, "a real does not fit in a whole number", void*, void*)
// NOLINTEND(bugprone-reserved-identifier, misc-definitions-in-headers)
#endif

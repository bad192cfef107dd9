// Balance checks: static_asserts that name the type, its value and the limit. It needs no Boost.
//
//     TSRULES_CHECK_EACH("no harvester cracks ice", unit, game::rules.vehicles,
//         unit.harvester, below(unit.weight, game::rules.general.ice_cracking_weight));
//
// Inside a check, the library's names need no `tsrules::`.
#pragma once

#include "basics/hide_macros.hpp"

#include "tsrules.hpp"

#ifdef TSRULES_LIST_OFFENDERS
#include "checks/listing.hpp"
#else
#include "checks/assertion.hpp"
#endif

#include "basics/restore_macros.hpp"

#ifdef __GNUC__
#pragma GCC system_header // or g++ puts the error here, and not on the user's line
#endif

/// The condition must hold.
#define TSRULES_CHECK(title, ...)                                                                  \
  TSRULES_DETAIL_CHECK(__COUNTER__, title, "", #__VA_ARGS__, tsrules_left,                         \
                       TSRULES_DETAIL_NO_RANGE, tsrules_right, TSRULES_DETAIL_NO_RANGE, true,      \
                       __VA_ARGS__)

/// The condition must hold for each `type` in `range` that passes `filter`, and one must pass it.
#define TSRULES_CHECK_EACH(title, type, range, filter, ...)                                        \
  TSRULES_DETAIL_CHECK(__COUNTER__, title, #filter, #__VA_ARGS__, tsrules_left,                    \
                       TSRULES_DETAIL_NO_RANGE, type, range, filter, __VA_ARGS__)

/// The same for each pair of an `attacker` from one range and a `target` from another.
#define TSRULES_CHECK_PAIRS(title, attacker, attackers, target, targets, filter, ...)              \
  TSRULES_DETAIL_CHECK(__COUNTER__, title, #filter, #__VA_ARGS__, attacker, attackers, target,     \
                       targets, filter, __VA_ARGS__)

#define TSRULES_DETAIL_NO_RANGE                                                                    \
  ::tsrules::detail::NoRange {}
#define TSRULES_DETAIL_JOIN(a, b) a##b
#define TSRULES_DETAIL_NAME(number) TSRULES_DETAIL_JOIN(tsrules_check_, number)

#define TSRULES_DETAIL_TEST(left, right, prelude, ...)                                             \
  []([[maybe_unused]] const auto& left, [[maybe_unused]] const auto& right) {                      \
    prelude;                                                                                       \
    return __VA_ARGS__;                                                                            \
  }

#define TSRULES_DETAIL_TESTS(left, right, prelude, filter, ...)                                    \
  ::tsrules::detail::Tests(TSRULES_DETAIL_TEST(left, right, prelude, filter),                      \
                           TSRULES_DETAIL_TEST(left, right, prelude, __VA_ARGS__))

#define TSRULES_DETAIL_CHECK(number, title, filter_text, condition_text, left, lefts, right,       \
                             rights, filter, ...)                                                  \
  static constexpr auto TSRULES_DETAIL_NAME(number) = [] {                                         \
    using namespace ::tsrules;                                                                     \
    return ::tsrules::detail::Check(title, filter_text, condition_text, lefts, rights,             \
                                    TSRULES_DETAIL_TESTS(left, right, , filter, __VA_ARGS__),      \
                                    TSRULES_DETAIL_EAGER_TESTS(left, right, filter, __VA_ARGS__)); \
  };                                                                                               \
  TSRULES_DETAIL_RUN(TSRULES_DETAIL_NAME(number))

#ifdef TSRULES_LIST_OFFENDERS
#define TSRULES_DETAIL_EAGER_TESTS(...) 0
#define TSRULES_DETAIL_RUN(make)                                                                   \
  [[maybe_unused]] static const bool TSRULES_DETAIL_JOIN(make, _listed) =                          \
      ::tsrules::detail::enlist(__FILE__, __LINE__, make)
#else
#define TSRULES_DETAIL_EAGER_TESTS(left, right, ...)                                               \
  TSRULES_DETAIL_TESTS(left, right, using namespace ::tsrules::detail::eager, __VA_ARGS__)
#define TSRULES_DETAIL_RUN(make)                                                                   \
  TSRULES_DETAIL_ASSERT(make);                                                                     \
  static_assert(::tsrules::detail::can_be_worked_out(make))
#endif

#if __cpp_static_assert >= 202306L && __cplusplus > 202302L
#define TSRULES_DETAIL_ASSERT(make)                                                                \
  static_assert(::tsrules::detail::passes(make), ::tsrules::detail::sentence_of(make))
#else
#define TSRULES_DETAIL_ASSERT(make) static_assert(::tsrules::detail::check(make))
#endif

// Balance checks: static_asserts that name the type, its value and the limit. It needs no Boost.
//
//     TSRULES_CHECK_EACH("no harvester cracks ice", unit, game::rules.vehicles,
//         unit.harvester, below(unit.weight, game::rules.general.ice_cracking_weight));
//
// Inside a check, the library's names need no `tsrules::`.
#pragma once

#include "tsrules.hpp"

#ifdef TSRULES_LIST_OFFENDERS
#include "tools/listing.hpp"
#else
#include "tools/assertion.hpp"
#endif

#ifdef __GNUC__
#pragma GCC system_header // or g++ puts the error here, and not on the user's line
#endif

/// The condition must hold.
#define TSRULES_CHECK(title, ...)                                                                  \
  TSRULES_DETAIL_CHECK(__COUNTER__, #__VA_ARGS__,                                                  \
                       detail::SingleCheck{title, [] { return __VA_ARGS__; }})

/// The condition must hold for each `type` in `range` that passes `filter`, and one must pass it.
#define TSRULES_CHECK_EACH(title, type, range, filter, ...)                                        \
  TSRULES_DETAIL_CHECK(__COUNTER__, #__VA_ARGS__,                                                  \
                       detail::EachCheck{title, range, []([[maybe_unused]] const auto& type) {     \
                                           return TSRULES_DETAIL_OUTCOME(filter, __VA_ARGS__);     \
                                         }})

/// The same for each pair of an `attacker` from one range and a `target` from another.
#define TSRULES_CHECK_PAIRS(title, attacker, attackers, target, targets, filter, ...)              \
  TSRULES_DETAIL_CHECK(__COUNTER__, #__VA_ARGS__,                                                  \
                       detail::PairCheck{title, attackers, targets,                                \
                                         []([[maybe_unused]] const auto& attacker,                 \
                                            [[maybe_unused]] const auto& target) {                 \
                                           return TSRULES_DETAIL_OUTCOME(filter, __VA_ARGS__);     \
                                         }})

#define TSRULES_DETAIL_OUTCOME(filter, ...)                                                        \
  ::tsrules::detail::outcome(filter, [&] { return __VA_ARGS__; })

#define TSRULES_DETAIL_JOIN(a, b) a##b
#define TSRULES_DETAIL_NAME(number) TSRULES_DETAIL_JOIN(tsrules_check_, number)

#define TSRULES_DETAIL_CHECK(number, text, ...)                                                    \
  static constexpr auto TSRULES_DETAIL_NAME(number) = [] {                                         \
    using namespace ::tsrules;                                                                     \
    return ::tsrules::__VA_ARGS__;                                                                 \
  };                                                                                               \
  TSRULES_DETAIL_RUN(TSRULES_DETAIL_NAME(number), text)

#if defined(TSRULES_LIST_OFFENDERS)
#define TSRULES_DETAIL_RUN(make, text)                                                             \
  [[maybe_unused]] static const bool TSRULES_DETAIL_JOIN(make, _listed) =                          \
      ::tsrules::detail::enlist(__FILE__, __LINE__, text, make)
#elif __cpp_static_assert >= 202306L && __cplusplus > 202302L
#define TSRULES_DETAIL_RUN(make, text)                                                             \
  static_assert(::tsrules::detail::passes(make), ::tsrules::detail::message(make))
#else
#define TSRULES_DETAIL_RUN(make, text) static_assert(::tsrules::detail::check(make))
#endif

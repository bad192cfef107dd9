// How a formula, written once over its arithmetic type, comes to round as its profile does.
#pragma once

#include "chopped.hpp"
#include "profiles.hpp"

namespace tsrules::detail {

/// Those that do are listed last, so that every formula can ask with one comparison and no load.
inline constexpr Profile first_toward_zero = [] {
  int first = 0;
  for (const ProfileTraits& profile : profile_traits) first += profile.toward_zero ? 0 : 1;
  return static_cast<Profile>(first);
}();

static_assert(
    [] {
      for (int index = 0; const ProfileTraits& profile : profile_traits)
        if (profile.toward_zero != (static_cast<Profile>(index++) >= first_toward_zero))
          return false;
      return true;
    }(),
    "profiles.toml must list those that round toward zero last");

/// Whether any profile that rounds as `Number` does has a trait. If none has, a formula's form for
/// that rounding can leave the trait out.
template <class Number, bool ProfileTraits::* trait>
inline constexpr bool may_have = [] {
  for (const ProfileTraits& profile : profile_traits)
    if (profile.*trait && profile.toward_zero == std::is_same_v<Number, Chopped>) return true;
  return false;
}();

} // namespace tsrules::detail

/// The first line of a formula that is a template over `Number`, which is `Real` by default. It
/// hands the call over to the formula's `Chopped` form if the profile rounds toward zero.
#define TSRULES_IF_TOWARD_ZERO(profile, ...)                                                       \
  if constexpr (std::is_same_v<Number, ::tsrules::Real>)                                           \
    if ((profile) >= ::tsrules::detail::first_toward_zero) [[unlikely]]                            \
  return __VA_ARGS__

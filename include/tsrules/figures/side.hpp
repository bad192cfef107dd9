// Who owns an object, for a figure.
#pragma once

#include "../evaluators/house.hpp"
#include "../evaluators/rank.hpp"

namespace tsrules {

/// By default a rookie in the `[Normal]` slot, as a human's are in a skirmish.
struct Side {
  Rank rank = Rank::rookie;
  Difficulty difficulty = Difficulty::normal; ///< The slot; see `difficulty_slot`.
  Ref<Country> country{};
  double crate = 1; ///< The multiplier of the crate that bears on the figure.
};

namespace detail {

constexpr House house_of(const auto& rules, const Side& side) {
  return side.country ? house(rules, *side.country, side.difficulty)
                      : house(rules, side.difficulty);
}

} // namespace detail
} // namespace tsrules

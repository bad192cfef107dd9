// What a type costs, and how long it takes to build.
#pragma once

#include "../evaluators/production.hpp"
#include "figure.hpp"
#include "side.hpp"

namespace tsrules {

/// In credits.
constexpr Figure price(const Rules& rules, const auto& type, const Side& side = {}) {
  return purchase_price(rules, type, detail::house_of(rules, side));
}

/// In frames, by default at full power and with one factory.
constexpr Figure build_time(const Rules& rules, const auto& type, const Side& side = {},
                            const Workshop& shop = {}) {
  return production_frames(rules, type, detail::house_of(rules, side), shop);
}

} // namespace tsrules

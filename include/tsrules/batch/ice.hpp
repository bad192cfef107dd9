// Ice outcomes for many vehicles at once.
#pragma once

#include "../evaluators/ice.hpp"
#include "blocks.hpp"

#include <cstring>
#include <span>

namespace tsrules {

/// One element of each span is one vehicle's arrival in a cell, in a theater that has ice.
struct Crossings {
  std::span<const IceClass> weight; ///< Its `ice_class`, worked out once when it is made.
  std::span<const IceCell> cell;
  std::span<const Bridge> bridge;
  std::span<const std::uint8_t> by_land; ///< 0 or 1.
};

/// `ice_outcome` of each crossing.
inline void ice_outcomes(Crossings crossings, std::span<IceOutcome> outcomes) {
  const auto block = [=](std::size_t first, auto length) {
    IceOutcome found[detail::block_size];
    for (std::size_t i = 0; i < length; ++i) {
      const std::size_t at = first + i;
      found[i] = ice_outcome(crossings.weight[at], {crossings.cell[at], crossings.bridge[at],
                                                    crossings.by_land[at] != 0});
    }
    std::memcpy(&outcomes[first], found, length);
  };
  detail::for_each_block(outcomes, block, crossings.weight, crossings.cell, crossings.bridge,
                         crossings.by_land);
}

} // namespace tsrules

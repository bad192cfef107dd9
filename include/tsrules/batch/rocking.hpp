// Rocking for many objects at once.
#pragma once

#include "../evaluators/rocking.hpp"
#include "blocks.hpp"

#include <cstring>
#include <span>

namespace tsrules {

/// The reciprocal of a type's weight, or 0 if it cannot rock. Work it out once, when the object is
/// made: it spares each blast a division.
constexpr double lightness(const Rockable auto& type) {
  constexpr double next_to_infinite = 0x1p600;
  const Real weight = type.weight;
  if (!type.voxel || !weight.is_finite()) return 0;
  if (!weight.is_negligible()) return (1 / weight).value();
  return weight.has_minus_sign() ? -next_to_infinite : next_to_infinite;
}

/// One element of each span is one object that one blast reaches.
struct Jolts {
  std::span<const double> weight; ///< Read only to settle a result that is too close to call.
  std::span<const double> lightness;
  std::span<const float> force;
  std::span<const float> distance;
};

/// `rock_size` of each jolt, to the bit.
///
/// Multiplying by the lightness is within a few units in the last place of the true quotient, however
/// the compiler orders it. So both round to the same float, unless the product is that near the
/// midpoint of two floats; then the scalar evaluator decides.
inline void rock_sizes(Jolts jolts, std::span<float> sizes) {
  constexpr std::uint64_t dropped_bits = (1U << 29) - 1;
  constexpr std::uint64_t midpoint = 1U << 28;
  constexpr std::uint64_t margin = 8;
  // The top bit is set if the estimate is too close to call.
  const auto doubt = [](double estimate) {
    return ((std::bit_cast<std::uint64_t>(estimate) + midpoint + margin) & dropped_bits) - 2 * margin;
  };
  const auto block = [=](std::size_t first, auto length) {
    const auto estimate = [&](std::size_t at) {
      return detail::rock_push<double>(jolts.force[at], jolts.distance[at]) * jolts.lightness[at];
    };
    float found[detail::block_size];
    std::uint64_t doubts = 0;
    for (std::size_t i = 0; i < length; ++i) {
      const double size = estimate(first + i);
      doubts |= doubt(size);
      found[i] = detail::limited_rock(static_cast<float>(size));
    }
    if (doubts >= detail::sign_bit) [[unlikely]] {
      for (std::size_t at = first; at < first + length; ++at)
        if (jolts.lightness[at] != 0)
          found[at - first] =
              detail::voxel_rock(jolts.weight[at], jolts.force[at], jolts.distance[at]);
    }
    std::memcpy(&sizes[first], found, length * sizeof(float));
  };
  detail::for_each_block(sizes, block, jolts.weight, jolts.lightness, jolts.force, jolts.distance);
}

} // namespace tsrules

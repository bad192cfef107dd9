// Rocking for many objects at once.
#pragma once

#include "../evaluators/rocking.hpp"
#include "blocks.hpp"

#include <span>

namespace tsrules {

/// A type's weight as a batch takes it, with `Voxel` folded in. Keep it with the object.
constexpr double rock_weight(const Rockable auto& type) {
  return type.voxel ? detail::divisor(type.weight) : detail::enormous;
}

/// One element of each span is one object that one blast reaches.
struct Jolts {
  std::span<const double> weight; ///< From `rock_weight`.
  std::span<const float> force;
  std::span<const float> distance;
};

/// `rock_size` of each jolt, as the profile's engine rounds it.
inline void rock_sizes(Jolts jolts, std::span<float> sizes, Profile profile = {}) {
  // `Real` does not vectorise, so this loop takes plain doubles. The one product that could be
  // fused is exact anyway. Flipping no bits, unknown to the compiler, keeps -ffast-math from moving
  // the division.
  const volatile std::uint64_t unknown = 0;
  const auto block = [=, no_bits = +unknown](std::size_t first, auto length) {
    float found[detail::block_size];
    if (traits(profile).toward_zero) {
      for (std::size_t i = 0; i < length; ++i)
        found[i] = detail::voxel_rock<Chopped>(jolts.weight[first + i], jolts.force[first + i],
                                               jolts.distance[first + i], profile);
    } else {
      for (std::size_t i = 0; i < length; ++i) {
        const auto push =
            detail::rock_push<double>(jolts.force[first + i], jolts.distance[first + i]);
        const auto pinned = std::bit_cast<double>(std::bit_cast<std::uint64_t>(push) ^ no_bits);
        found[i] = static_cast<float>(pinned / jolts.weight[first + i]);
      }
    }
    for (std::size_t i = 0; i < length; ++i) sizes[first + i] = detail::limited_rock(found[i]);
  };
  detail::for_each_block(sizes, block, jolts.weight, jolts.force, jolts.distance);
}

} // namespace tsrules

// Rocking for many objects at once.
#pragma once

#include "../evaluators/rocking.hpp"
#include "blocks.hpp"
#include "rock_estimate.hpp"

#include <span>

namespace tsrules {

/// A type's weight as a batch takes it, with `Voxel` folded in. Keep it with the object.
constexpr double rock_weight(const Rockable auto& type) {
  return type.voxel ? detail::ordinary_divisor(type.weight).value() : detail::enormous;
}

/// The same as a reciprocal, with which a batch need hardly ever divide.
constexpr double rock_lightness(const Rockable auto& type) {
  return (detail::just_over_one / Real(rock_weight(type))).value();
}

/// One element of each span is one object that one blast reaches.
struct Jolts {
  std::span<const double> weight; ///< From `rock_weight`.
  std::span<const float> force;
  std::span<const float> distance;
  std::span<const double> lightness{}; ///< From `rock_lightness`, or empty.
};

namespace detail {

/// For `count` jolts from `start` on.
inline void divide_jolts(Jolts jolts, std::span<float> sizes, std::size_t start,
                         std::size_t count) {
  // `Real` does not vectorise. The one product that could be fused is exact anyway, and flipping no
  // bits, unknown to the compiler, keeps -ffast-math from moving the division.
  const volatile std::uint64_t unknown = 0;
  const auto block = [=, no_bits = +unknown](std::size_t offset, auto length) {
    const std::size_t first = start + offset;
    float found[block_size];
    for (std::size_t i = 0; i < length; ++i) {
      const auto push = rock_push<double>(jolts.force[first + i], jolts.distance[first + i]);
      const auto pinned = std::bit_cast<double>(std::bit_cast<std::uint64_t>(push) ^ no_bits);
      found[i] = static_cast<float>(pinned / jolts.weight[first + i]);
    }
    // A loop of its own, whose vectors hold twice as many.
    for (std::size_t i = 0; i < length; ++i)
      sizes[first + i] = zero_or_within_by_bits(found[i], least_rock, rock_cap);
  };
  for_each_block(sizes.subspan(start, count), block);
}

} // namespace detail

/// `rock_size` of each jolt.
inline void rock_sizes(Jolts jolts, std::span<float> sizes) {
  detail::require_same_lengths(sizes, jolts.weight, jolts.force, jolts.distance,
                               jolts.lightness.empty() ? jolts.weight : jolts.lightness);
  std::size_t done = 0;
#ifdef TSRULES_CAN_TARGET_AVX2
  // An estimate may be thrown away, so it must not overwrite its input.
  const bool in_place = sizes.data() == jolts.force.data() || sizes.data() == jolts.distance.data();
  const bool estimates = !jolts.lightness.empty() && !in_place && __builtin_cpu_supports("avx2") &&
                         __builtin_cpu_supports("fma");
  while (estimates && sizes.size() - done >= detail::block_size) {
    done += detail::estimate_rock_sizes(&jolts.lightness[done], &jolts.force[done],
                                        &jolts.distance[done], &sizes[done], sizes.size() - done);
    const std::size_t doubtful = lesser(sizes.size() - done, detail::block_size);
    detail::divide_jolts(jolts, sizes, done, doubtful);
    done += doubtful;
  }
#endif
  detail::divide_jolts(jolts, sizes, done, sizes.size() - done);
}

} // namespace tsrules

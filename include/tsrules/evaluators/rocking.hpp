// How hard a blast rocks a voxel object, and the thresholds that follow from it.
#pragma once

#include "../basics/branch_free.hpp"
#include "../basics/units.hpp"

namespace tsrules {

/// In radians a frame. Anything less is no rocking at all.
inline constexpr float least_rock = 0.01F;
/// In radians a frame. Once here, a lighter type rocks no more.
inline constexpr float rock_cap = 0.05F;

template <class T>
concept Rockable = requires(const T& type) {
  double{type.weight};
  bool{type.voxel};
};

namespace detail {

TSRULES_INLINE constexpr float rocker_force(int damage) {
  return damage <= 30 ? 0 : single(lesser<Real>(Real(damage) * 0.01, 4));
}

inline constexpr double rock_at_blast = 0.04F;
inline constexpr double rock_per_lepton = -0.000025F;

/// The size of the rocking for a weight of 1. `Number` is `Real`, or a double in a batch.
template <class Number>
TSRULES_INLINE constexpr Number rock_push(Number force, double distance) {
  // A product of two floats is exact, so a compiler is free to fuse this one.
  return Number(distance * rock_per_lepton + rock_at_blast) * force;
}

TSRULES_INLINE constexpr float voxel_rock(const double& weight, float force, float distance) {
  const Real push = rock_push<Real>(force, Real(distance).value());
  return zero_or_within(single(quotient(push, weight)), least_rock, rock_cap);
}

/// The first value in [low, high) for which `holds`, which stays true once it is; or else `high`.
constexpr int first_where(int low, int high, auto holds) {
  while (low < high) {
    const int middle = low + (high - low) / 2;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/// The bits of the least weight at which a blast's rocking is under `size`.
constexpr int first_weight_under(float size, int damage, float distance) {
  constexpr int bits_of_infinity = 0x7F800000;
  return first_where(0, bits_of_infinity, [=](int bits) {
    return voxel_rock(std::bit_cast<float>(bits), rocker_force(damage), distance) < size;
  });
}

} // namespace detail

/// A blast's force, from 0 to 4. `damage` is its own strength, before armor and falloff.
TSRULES_INLINE constexpr float rock_force(const auto& warhead, int damage) {
  return warhead.rocker ? detail::rocker_force(damage) : 0;
}

/// 0, or from `least_rock` to `rock_cap`. Only a voxel rocks, of whatever kind.
///
///     rock_size(tank, rock_force(*shell.warhead, shell.damage), 256)
TSRULES_INLINE constexpr float rock_size(const Rockable auto& type, float force, float distance) {
  if (!type.voxel) [[unlikely]]
    return 0;
  return detail::voxel_rock(type.weight, force, distance);
}

// The thresholds are for a voxel type and a Rocker warhead. They are found by search, as
// rearranging the formula is not exact.

/// The greatest whole distance, up to 1600, at which this weight rocks; or -1.
constexpr int max_rock_distance(int damage, double weight) {
  const auto still = [=](int distance) {
    const float force = detail::rocker_force(damage);
    return detail::voxel_rock(weight, force, static_cast<float>(distance)) == 0;
  };
  return detail::first_where(0, 1601, still) - 1;
}

/// The least damage that rocks this weight; or -1.
constexpr int min_rock_damage(float distance, double weight) {
  const int damage = detail::first_where(31, 401, [=](int tried) {
    return detail::voxel_rock(weight, detail::rocker_force(tried), distance) > 0;
  });
  return damage <= 400 ? damage : -1;
}

/// The least weight that does not rock.
constexpr double immune_weight(int damage, float distance) {
  return std::bit_cast<float>(detail::first_weight_under(least_rock, damage, distance));
}

/// The greatest weight that rocks to the cap; or -1.
constexpr double cap_weight(int damage, float distance) {
  const int bits = detail::first_weight_under(rock_cap, damage, distance);
  return bits == 0 ? -1 : std::bit_cast<float>(bits - 1);
}

} // namespace tsrules

// How hard a blast rocks a voxel object, and the thresholds that follow from it.
#pragma once

#include "../basics/rounding.hpp"
#include "../basics/rules.hpp"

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

template <class Number = Real>
TSRULES_INLINE constexpr float rocker_force(int damage, Profile profile = {}) {
  TSRULES_IF_TOWARD_ZERO(profile, rocker_force<Chopped>(damage));
  return damage <= 30 ? 0 : single(min(Number(damage) * 0.01, 4));
}

/// The rocking of a weight of 1. In a batch, `Number` is a plain double.
template <class Number>
TSRULES_INLINE constexpr Number rock_push(float force, float distance) {
  return (Number(0.04F) - Number(distance) * 0.000025F) * force;
}

/// 0 under `least_rock`, and at most `rock_cap`. Positive floats order as their bits do, and
/// comparing those lets a batch of this vectorise.
TSRULES_INLINE constexpr float limited_rock(float size) {
  const int bits = TSRULES_BIT_CAST(int, size);
  const int limited =
      bits >= TSRULES_BIT_CAST(int, least_rock) ? min(bits, TSRULES_BIT_CAST(int, rock_cap)) : 0;
  return TSRULES_BIT_CAST(float, limited);
}

template <class Number = Real>
TSRULES_INLINE constexpr float voxel_rock(double weight, float force, float distance,
                                          Profile profile) {
  TSRULES_IF_TOWARD_ZERO(profile, voxel_rock<Chopped>(weight, force, distance, profile));
  return limited_rock(single(rock_push<Number>(force, distance) / divisor(weight)));
}

/// The bits of the least weight at which a blast's rocking is under `size`.
constexpr int first_weight_under(float size, int damage, float distance, Profile profile) {
  constexpr int bits_of_infinity = 0x7F800000;
  const float force = rocker_force(damage, profile);
  return first_where(0, bits_of_infinity, [=](int bits) {
    return voxel_rock(std::bit_cast<float>(bits), force, distance, profile) < size;
  });
}

} // namespace detail

/// A blast's force, from 0 to 4. `damage` is its own strength, before armor and falloff.
TSRULES_INLINE constexpr float rock_force(const auto& warhead, int damage) {
  return warhead.rocker ? detail::rocker_force(damage, detail::profile_of(warhead)) : 0;
}

/// 0, or from `least_rock` to `rock_cap`. Only a voxel rocks, of whatever kind.
///
///     rock_size(tank, rock_force(*shell.warhead, shell.damage), 256)
TSRULES_INLINE constexpr float rock_size(const Rockable auto& type, float force, float distance) {
  if (!type.voxel) return 0;
  return detail::voxel_rock(type.weight, force, distance, detail::profile_of(type));
}

// The thresholds are for a voxel type and a Rocker warhead. They are found by search, as
// rearranging the formula is not exact.

/// The greatest whole distance, up to 1600, at which this weight rocks; or -1.
constexpr int max_rock_distance(int damage, double weight, Profile profile = {}) {
  const float force = detail::rocker_force(damage, profile);
  const auto still = [=](int distance) {
    return detail::voxel_rock(weight, force, static_cast<float>(distance), profile) == 0;
  };
  return detail::first_where(0, 1601, still) - 1;
}

/// The least damage that rocks this weight; or -1.
constexpr int min_rock_damage(float distance, double weight, Profile profile = {}) {
  const int damage = detail::first_where(31, 401, [=](int tried) {
    return detail::voxel_rock(weight, detail::rocker_force(tried, profile), distance, profile) > 0;
  });
  return damage <= 400 ? damage : -1;
}

/// The least weight that does not rock.
constexpr double immune_weight(int damage, float distance, Profile profile = {}) {
  return std::bit_cast<float>(detail::first_weight_under(least_rock, damage, distance, profile));
}

/// The greatest weight that rocks to the cap; or -1.
constexpr double cap_weight(int damage, float distance, Profile profile = {}) {
  const int bits = detail::first_weight_under(rock_cap, damage, distance, profile);
  return bits == 0 ? -1 : std::bit_cast<float>(bits - 1);
}

} // namespace tsrules

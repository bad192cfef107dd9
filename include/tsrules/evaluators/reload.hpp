// The frames that a weapon waits after a shot, and the spacing of shots that follows.
#pragma once

#include "../basics/branch_free.hpp"
#include "../basics/random.hpp"
#include "house.hpp"
#include "rank.hpp"

namespace tsrules {

template <class T>
concept Reloadable = requires(const T& weapon) {
  int{weapon.rof}, int{weapon.burst};
  int{weapon.burst_delay0}, int{weapon.burst_delay1};
  int{weapon.burst_delay2}, int{weapon.burst_delay3};
  bool{weapon.is_sonic}, bool{weapon.is_railgun};
  bool{weapon.use_fire_particles}, bool{weapon.use_spark_particles};
};

/// The particle systems attached to a firer. A shot attaches its own before the delay is chosen.
struct Particles {
  bool spark = true;
  bool fire = true;
  bool railgun = true;
};

/// One shot of a weapon.
struct Shot {
  int number = 1; ///< In its burst, from 1; see `next_shot`.
  Abilities abilities{};
  Particles attached{};
};

/// One shot by an object.
struct Firing {
  Rank rank = Rank::rookie;
  Slot slot = Slot::primary;
  int shot = 1; ///< In its burst, from 1. An object has one counter for both slots.
  int ammo = 1; ///< Rounds held before this one is spent. Only a structure's count.
  Particles attached{};
};

/// The number of the shot after this one.
constexpr int next_shot(const auto& weapon, int shot) {
  return shot % greater<int>(weapon.burst, 1) + 1;
}

/// The delay of an empty slot, and of a structure that has another round ready.
inline constexpr int shortest_delay = 1;

namespace detail {

constexpr bool is_beam(const Reloadable auto& weapon, Particles attached) {
  // As one word, in the order of `Weapon`'s fields, so that four tests become one.
  const auto word = [](std::array<bool, 4> flags) { return std::bit_cast<std::uint32_t>(flags); };
  return (word({weapon.is_sonic, weapon.is_railgun, weapon.use_fire_particles,
                weapon.use_spark_particles}) &
          word({true, attached.railgun, attached.fire, attached.spark})) != 0;
}

/// The `BurstDelay` that follows a shot inside a burst, or -1. The manual starts a shot later.
constexpr int burst_delay(const Reloadable auto& weapon, int shot, Profile profile) {
  const unsigned entry = static_cast<unsigned>(shot) - (profile == Profile::manual ? 2 : 1);
  if (entry > 3) return -1;
  const int written[] = {weapon.burst_delay0, weapon.burst_delay1, weapon.burst_delay2,
                         weapon.burst_delay3};
  return written[entry];
}

/// From this shot on, every one but the last of a burst waits alike.
inline constexpr int first_shot_past_burst_delays = 6;

} // namespace detail

/// Draws from `random` exactly when the engine does: once, or not at all. Only the last shot of a
/// burst sees the house and the `ROF` ability.
TSRULES_INLINE constexpr int reload_delay(const Reloadable auto& weapon, const House& house,
                                          const Shot& shot, RandomSource auto&& random) {
  if (detail::is_beam(weapon, shot.attached)) return weapon.rof;
  if (shot.number < weapon.burst) {
    const int written = detail::burst_delay(weapon, shot.number, house.profile);
    return written != -1 ? written : random.draw(3, 5);
  }
  const Real delay = truncated(Real(weapon.rof) * house.rof + random.draw(0, 2));
  return truncate(detail::scaled_if(shot.abilities.has(Ability::rof), delay, house.veteran.rof));
}

/// The same for an object, whose type and rank choose the weapon and the abilities.
///
///     reload_delay(game::vehicle<"TANK">, gdi, {.rank = rank, .shot = shot}, random)
TSRULES_INLINE constexpr int reload_delay(const Armed auto& firer, const House& house,
                                          const Firing& firing, RandomSource auto&& random) {
  const auto weapon = weapon_in(firer, firing.slot, firing.rank);
  if (!weapon || (firer.kind == Kind::building && firing.ammo > 1)) return shortest_delay;
  const Shot shot{firing.shot, abilities_at(firer, firing.rank), firing.attached};
  return reload_delay(*weapon, house, shot, random);
}

/// When an object loses its target inside a burst: the frames after which its next shot is the
/// first again, if no new target comes.
constexpr int lost_target_delay(const Reloadable auto& weapon, const House& house, Shot shot,
                                RandomSource auto&& random) {
  shot.number = weapon.burst;
  return reload_delay(weapon, house, shot, random);
}

struct DelayRange {
  int least;
  int greatest;

  friend constexpr bool operator==(DelayRange, DelayRange) = default;
};

/// The least and the greatest that `reload_delay` can give, for a weapon or an object.
template <class Firer>
TSRULES_INLINE constexpr DelayRange
reload_range(const Firer& firer, const House& house,
             const std::conditional_t<Armed<Firer>, Firing, Shot>& shot = {}) {
  const int low = reload_delay(firer, house, shot, FixedRoll{0});
  const int middle = reload_delay(firer, house, shot, FixedRoll{1});
  const int high = reload_delay(firer, house, shot, FixedRoll{2});
  return {lesser(low, lesser(middle, high)), greater(low, greater(middle, high))};
}

/// Frames from one shot to the next, for a firer that is aimed and in range. A structure looks
/// every second frame. Infantry first play their firing animation, taken as a frame a stage.
constexpr int shot_spacing(const auto& firer, int delay, bool prone = false) {
  const int wait = greater(delay, 1);
  if (firer.kind == Kind::building) return firer.sam ? greater(wait, 2) : wait | 1;
  if (firer.kind != Kind::infantry) return wait;
  const int stages = greater<int>(prone ? firer.fire_prone : firer.fire_up, 0);
  return wait + lesser(stages, never - wait);
}

/// Frames that an aircraft waits between passes: its first weapon's bare `ROF`, or 0 with none.
constexpr int pass_wait(const Armed auto& aircraft, Rank rank = Rank::rookie) {
  const auto weapon = weapon_in(aircraft, Slot::primary, rank);
  return weapon ? weapon->rof : 0;
}

} // namespace tsrules

// The frames that a weapon waits after a shot, and the spacing of shots that follows.
#pragma once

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
TSRULES_INLINE constexpr int next_shot(const auto& weapon, int shot) {
  return shot % max(weapon.burst, 1) + 1;
}

/// The delay of an empty slot, and of a structure that has another round ready.
inline constexpr int shortest_delay = 1;

namespace detail {

/// Whether the weapon waits its bare `ROF`.
TSRULES_INLINE constexpr bool is_beam(const Reloadable auto& weapon, Particles attached) {
  return weapon.is_sonic || (weapon.use_spark_particles && attached.spark) ||
         (weapon.use_fire_particles && attached.fire) || (weapon.is_railgun && attached.railgun);
}

/// The `BurstDelay` that follows a shot inside a burst, or -1.
TSRULES_INLINE constexpr int burst_delay(const Reloadable auto& weapon, int shot, Profile profile) {
  switch (traits(profile).late_burst_delays ? std::int64_t{shot} - 1 : shot) {
  case 1: return weapon.burst_delay0;
  case 2: return weapon.burst_delay1;
  case 3: return weapon.burst_delay2;
  case 4: return weapon.burst_delay3;
  default: return -1;
  }
}

} // namespace detail

/// Draws from `random` exactly when the engine does: once, or not at all. Only the last shot of a
/// burst sees the house and the `ROF` ability.
template <class Number = Real>
TSRULES_INLINE constexpr int reload_delay(const Reloadable auto& weapon, const House& house,
                                          const Shot& shot, RandomSource auto&& random) {
  TSRULES_IF_TOWARD_ZERO(house.profile, reload_delay<Chopped>(weapon, house, shot, random));
  if (detail::is_beam(weapon, shot.attached)) return weapon.rof;
  if (shot.number < weapon.burst) {
    const int written = detail::burst_delay(weapon, shot.number, house.profile);
    return written != -1 ? written : random.draw(3, 5);
  }
  int delay = truncate(Number(weapon.rof) * house.rof + random.draw(0, 2));
  if (shot.abilities.has(Ability::rof)) delay = truncate(Number(house.veteran.rof) * delay);
  return delay;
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
/// first again, if no new target comes. In 1999 that is `never`, and nothing is drawn.
constexpr int lost_target_delay(const Reloadable auto& weapon, const House& house, Shot shot,
                                RandomSource auto&& random) {
  if (!traits(house.profile).lost_target_resets_burst) return never;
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
  return {min(low, min(middle, high)), max(low, max(middle, high))};
}

/// Frames from one shot to the next, for a firer that is aimed and in range. A structure looks
/// every second frame. Infantry first play their firing animation, a frame a stage, and a standing
/// soldier does not restart it while it plays. The figures know the special weapons too.
TSRULES_INLINE constexpr int shot_spacing(const auto& firer, int delay, bool prone = false) {
  const int wait = max(delay, 1);
  if (firer.kind == Kind::building) return firer.sam ? max(wait, 2) : wait | 1;
  if (firer.kind != Kind::infantry) return wait;
  if constexpr (requires { firer.fire_up_frames; }) {
    if (!prone && !firer.jump_jet && firer.fire_up_frames >= 0)
      return static_cast<int>(min(
          max(std::int64_t{delay} + firer.fire_up, firer.fire_up_frames + std::int64_t{1}), never));
  }
  const int stages = max(prone ? firer.fire_prone : firer.fire_up, 0);
  return wait + min(stages, never - wait);
}

/// Frames that an aircraft waits between passes: its first weapon's bare `ROF`, or 0 with none.
constexpr int pass_wait(const Armed auto& aircraft, Rank rank = Rank::rookie) {
  const auto weapon = weapon_in(aircraft, Slot::primary, rank);
  return weapon ? weapon->rof : 0;
}

} // namespace tsrules

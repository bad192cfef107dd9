// Written from the schema by `./dev refresh`.
// What the game gives a new type before it reads the type's section.
#pragma once

#include "../basics/records.hpp"

// clang-format off
TSRULES_BEGIN_TABLES
namespace tsrules::defaults {

inline constexpr ObjectType vehicle = {
  .kind = Kind::vehicle,
  .speed_type = SpeedType::none,
  .firing_sync_frame1 = -1,
  .firing_sync_frame2 = -1,
};

inline constexpr ObjectType infantry = {
  .kind = Kind::infantry,
  .speed_type = SpeedType::foot,
  .crawls = true,
  .fire_up_frames = -1,
};

inline constexpr ObjectType aircraft = {
  .kind = Kind::aircraft,
  .speed_type = SpeedType::winged,
};

inline constexpr ObjectType building = {
  .kind = Kind::building,
  .speed_type = SpeedType::foot,
  .powers_up_to_level = -1,
  .turret_charge_anim_rate = 3,
  .turret_anim_loop_end = -1,
};

inline constexpr Weapon weapon = {
};

inline constexpr Projectile projectile = {
};

inline constexpr Warhead warhead = {
};

inline constexpr Country country = {
};

inline constexpr ParticleSystem particlesystem = {
};

inline constexpr Particle particle = {
};

} // namespace tsrules::defaults
TSRULES_END_TABLES

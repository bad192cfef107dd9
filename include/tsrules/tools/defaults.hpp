// Written from the schema by `./dev refresh`.
// What the game gives a new type before it reads the type's section.
#pragma once

#include "../basics/records.hpp"

// clang-format off
TSRULES_BEGIN_TABLES
namespace tsrules::defaults {

inline constexpr ObjectType vehicle = {
  .kind = Kind::vehicle,
  .tech_level = 255,
  .ammo = -1,
  .slowdown_distance = 500,
  .weight = 1.0,
  .acceleration_factor = 0.03,
  .deacceleration_factor = 0.002,
  .locomotor = {0x4A582747983911D1, 0xB70900A024DDAFD1}, // "teleport"
  .speed_type = SpeedType::none,
  .movement_zone = MovementZone::normal,
  .accelerates = true,
};

inline constexpr ObjectType infantry = {
  .kind = Kind::infantry,
  .tech_level = 255,
  .ammo = -1,
  .slowdown_distance = 500,
  .weight = 1.0,
  .acceleration_factor = 0.03,
  .deacceleration_factor = 0.002,
  .locomotor = {0x4A582747983911D1, 0xB70900A024DDAFD1}, // "teleport"
  .speed_type = SpeedType::foot,
  .movement_zone = MovementZone::normal,
  .accelerates = true,
  .crawls = true,
};

inline constexpr ObjectType aircraft = {
  .kind = Kind::aircraft,
  .tech_level = 255,
  .ammo = -1,
  .slowdown_distance = 500,
  .weight = 1.0,
  .acceleration_factor = 0.03,
  .deacceleration_factor = 0.002,
  .locomotor = {0x4A582747983911D1, 0xB70900A024DDAFD1}, // "teleport"
  .speed_type = SpeedType::winged,
  .movement_zone = MovementZone::normal,
  .accelerates = true,
};

inline constexpr ObjectType building = {
  .kind = Kind::building,
  .tech_level = 255,
  .ammo = -1,
  .slowdown_distance = 500,
  .weight = 1.0,
  .acceleration_factor = 0.03,
  .deacceleration_factor = 0.002,
  .locomotor = {0x4A582747983911D1, 0xB70900A024DDAFD1}, // "teleport"
  .speed_type = SpeedType::foot,
  .movement_zone = MovementZone::normal,
  .accelerates = true,
};

inline constexpr Weapon weapon = {
  .burst = 1,
  .burst_delay0 = -1,
  .burst_delay1 = -1,
  .burst_delay2 = -1,
  .burst_delay3 = -1,
};

inline constexpr Projectile projectile = {
  .acceleration = 3,
  .cluster = 1,
  .ag = true,
};

inline constexpr Warhead warhead = {
  .verses = {{1.0, 1.0, 1.0, 1.0, 1.0}},
  .prone_damage = 1.0,
  .spread = 1,
};

inline constexpr Country country = {
  .firepower = 1.0,
  .groundspeed = 1.0,
  .airspeed = 1.0,
  .armor = 1.0,
  .rof = 1.0,
  .cost = 1.0,
  .build_time = 1.0,
};

} // namespace tsrules::defaults
TSRULES_END_TABLES

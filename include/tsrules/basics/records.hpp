// Written from the schema by `./dev refresh`.
// Each field is an INI key in snake_case, and holds what the engine stores: distances in leptons,
// speeds in leptons a frame, delays in frames.
#pragma once

#include "enums.hpp"
#include "ref.hpp"
#include "text.hpp"
#include "values.hpp"

// clang-format off
namespace tsrules {

/// A generated header refuses any other version, whose records may differ.
inline constexpr std::string_view version = "0.1.1";

struct ObjectType;
struct Weapon;
struct Projectile;
struct Warhead;
struct Country;
struct DifficultyLevel;
struct LandType;

/// A vehicle, infantry, aircraft or building type. A key that its kind lacks is zero.
struct ObjectType {
  Text id;
  int index;
  Kind kind;
  Text name;
  Text image;
  int strength;
  int cost;
  int tech_level;
  Owners owner;
  int sight;
  int rot;
  int passengers;
  int power; // building
  int ammo;
  Ref<Weapon> primary;
  Ref<Weapon> secondary;
  Ref<Weapon> elite;
  Abilities veteran_abilities;
  Abilities elite_abilities;
  int speed;
  int slowdown_distance;
  double weight;
  double acceleration_factor;
  double deacceleration_factor;
  Locomotor locomotor;
  Text powers_up_building; // building
  int fire_up; // infantry
  int fire_prone; // infantry
  Armor armor;
  SpeedType speed_type;
  MovementZone movement_zone;
  bool accelerates;
  bool crusher;
  bool explodes;
  bool immune;
  bool type_immune;
  bool harvester; // vehicle
  bool passive; // vehicle
  bool cyborg; // infantry
  bool sam; // building
  bool voxel;
  bool crawls; // infantry
};

/// What an object fires. `engine_speed` is ballistic if the projectile is unguided.
struct Weapon {
  Text id;
  int index;
  int damage;
  int ambient_damage;
  int rof;
  int burst;
  int burst_delay0;
  int burst_delay1;
  int burst_delay2;
  int burst_delay3;
  int speed;
  int engine_speed;
  int range;
  int minimum_range;
  Ref<Projectile> projectile;
  Ref<Warhead> warhead;
  bool is_sonic;
  bool is_railgun;
  bool use_fire_particles;
  bool use_spark_particles;
  bool charges;
};

/// How a shot travels.
struct Projectile {
  Text id;
  int index;
  int rot;
  int acceleration;
  int cluster;
  Ref<Weapon> airburst_weapon;
  bool floater;
  bool aa;
  bool ag;
  bool airburst;
  bool splits;
  bool degenerates;
  bool inaccurate;
};

/// What a shot does when it lands.
struct Warhead {
  Text id;
  int index;
  Verses verses;
  double prone_damage;
  int spread;
  int limpet_factor;
  bool rocker;
  bool em_effect;
  bool webby;
};

/// A country's multipliers.
struct Country {
  Text id;
  int index;
  Text name;
  double firepower;
  double groundspeed;
  double airspeed;
  double armor;
  double rof;
  double cost;
  double build_time;
};

/// A slot's multipliers.
struct DifficultyLevel {
  Text id;
  int index;
  double fire_power;
  double groundspeed;
  double airspeed;
  double armor;
  double rof;
  double cost;
  double build_time;
};

/// The throttle of each speed type.
struct LandType {
  Text id;
  int index;
  double foot;
  double track;
  double wheel;
  double hover;
  double winged;
  double float_;
  double amphibious;
  double creep;
};

/// [General]
struct General {
  double veteran_ratio;
  double veteran_combat;
  double veteran_speed;
  double veteran_sight;
  double veteran_armor;
  double veteran_rof;
  double veteran_cap;
  double ice_cracking_weight;
  double ice_breaking_weight;
  double game_speed_bias;
  double tracked_uphill;
  double tracked_downhill;
  double wheeled_uphill;
  double wheeled_downhill;
};

/// [JumpjetControls]
struct JumpjetControls {
  int speed;
  int turn_rate;
  double acceleration;
};

/// [CombatDamage]
struct CombatDamage {
  int min_damage;
  int max_damage;
};

/// [AudioVisual]
struct AudioVisual {
  int gravity;
  int ice_solidify_frame_time;
  double ice_growth_rate;
  double condition_yellow;
};

/// [Powerups]
struct Powerups {
  Powerup speed;
  Powerup firepower;
  Powerup armor;
};

/// [AI]
struct AI {
  bool comp_easy_bonus;
};

} // namespace tsrules

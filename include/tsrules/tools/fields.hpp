// Written from the schema by `./dev refresh`.
// Descriptors of every record's fields, and of a rule set's tables and sections.
#pragma once

#include "../basics/rules.hpp"

#include <boost/hana/basic_tuple.hpp>

// clang-format off
namespace tsrules {

/// A member under the name that INI files and JSON give it.
template <class Owner, class Value>
struct Field {
  const char* name;
  Value Owner::*member;
};

template <class Owner, class Value>
Field(const char*, Value Owner::*) -> Field<Owner, Value>;

constexpr auto fields_of(const ObjectType& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Name", &ObjectType::name},
    Field{"Image", &ObjectType::image},
    Field{"Strength", &ObjectType::strength},
    Field{"Cost", &ObjectType::cost},
    Field{"TechLevel", &ObjectType::tech_level},
    Field{"Owner", &ObjectType::owner},
    Field{"Sight", &ObjectType::sight},
    Field{"ROT", &ObjectType::rot},
    Field{"Passengers", &ObjectType::passengers},
    Field{"Power", &ObjectType::power},
    Field{"Ammo", &ObjectType::ammo},
    Field{"Primary", &ObjectType::primary},
    Field{"Secondary", &ObjectType::secondary},
    Field{"Elite", &ObjectType::elite},
    Field{"VeteranAbilities", &ObjectType::veteran_abilities},
    Field{"EliteAbilities", &ObjectType::elite_abilities},
    Field{"Speed", &ObjectType::speed},
    Field{"SlowdownDistance", &ObjectType::slowdown_distance},
    Field{"Weight", &ObjectType::weight},
    Field{"AccelerationFactor", &ObjectType::acceleration_factor},
    Field{"DeaccelerationFactor", &ObjectType::deacceleration_factor},
    Field{"Locomotor", &ObjectType::locomotor},
    Field{"PowersUpBuilding", &ObjectType::powers_up_building},
    Field{"FireUp", &ObjectType::fire_up},
    Field{"FireProne", &ObjectType::fire_prone},
    Field{"Armor", &ObjectType::armor},
    Field{"SpeedType", &ObjectType::speed_type},
    Field{"MovementZone", &ObjectType::movement_zone},
    Field{"Accelerates", &ObjectType::accelerates},
    Field{"Crusher", &ObjectType::crusher},
    Field{"Explodes", &ObjectType::explodes},
    Field{"Immune", &ObjectType::immune},
    Field{"TypeImmune", &ObjectType::type_immune},
    Field{"Harvester", &ObjectType::harvester},
    Field{"Passive", &ObjectType::passive},
    Field{"Cyborg", &ObjectType::cyborg},
    Field{"SAM", &ObjectType::sam},
    Field{"Voxel", &ObjectType::voxel},
    Field{"Crawls", &ObjectType::crawls});
}

constexpr auto fields_of(const Weapon& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Damage", &Weapon::damage},
    Field{"AmbientDamage", &Weapon::ambient_damage},
    Field{"ROF", &Weapon::rof},
    Field{"Burst", &Weapon::burst},
    Field{"BurstDelay0", &Weapon::burst_delay0},
    Field{"BurstDelay1", &Weapon::burst_delay1},
    Field{"BurstDelay2", &Weapon::burst_delay2},
    Field{"BurstDelay3", &Weapon::burst_delay3},
    Field{"Speed", &Weapon::speed},
    Field{"EngineSpeed", &Weapon::engine_speed},
    Field{"Range", &Weapon::range},
    Field{"MinimumRange", &Weapon::minimum_range},
    Field{"Projectile", &Weapon::projectile},
    Field{"Warhead", &Weapon::warhead},
    Field{"IsSonic", &Weapon::is_sonic},
    Field{"IsRailgun", &Weapon::is_railgun},
    Field{"UseFireParticles", &Weapon::use_fire_particles},
    Field{"UseSparkParticles", &Weapon::use_spark_particles},
    Field{"Charges", &Weapon::charges});
}

constexpr auto fields_of(const Projectile& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"ROT", &Projectile::rot},
    Field{"Acceleration", &Projectile::acceleration},
    Field{"Cluster", &Projectile::cluster},
    Field{"AirburstWeapon", &Projectile::airburst_weapon},
    Field{"Floater", &Projectile::floater},
    Field{"AA", &Projectile::aa},
    Field{"AG", &Projectile::ag},
    Field{"Airburst", &Projectile::airburst},
    Field{"Splits", &Projectile::splits},
    Field{"Degenerates", &Projectile::degenerates},
    Field{"Inaccurate", &Projectile::inaccurate});
}

constexpr auto fields_of(const Warhead& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Verses", &Warhead::verses},
    Field{"ProneDamage", &Warhead::prone_damage},
    Field{"Spread", &Warhead::spread},
    Field{"LimpetFactor", &Warhead::limpet_factor},
    Field{"Rocker", &Warhead::rocker},
    Field{"EMEffect", &Warhead::em_effect},
    Field{"Webby", &Warhead::webby});
}

constexpr auto fields_of(const Country& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Name", &Country::name},
    Field{"Firepower", &Country::firepower},
    Field{"Groundspeed", &Country::groundspeed},
    Field{"Airspeed", &Country::airspeed},
    Field{"Armor", &Country::armor},
    Field{"ROF", &Country::rof},
    Field{"Cost", &Country::cost},
    Field{"BuildTime", &Country::build_time});
}

constexpr auto fields_of(const DifficultyLevel& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"FirePower", &DifficultyLevel::fire_power},
    Field{"Groundspeed", &DifficultyLevel::groundspeed},
    Field{"Airspeed", &DifficultyLevel::airspeed},
    Field{"Armor", &DifficultyLevel::armor},
    Field{"ROF", &DifficultyLevel::rof},
    Field{"Cost", &DifficultyLevel::cost},
    Field{"BuildTime", &DifficultyLevel::build_time});
}

constexpr auto fields_of(const LandType& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Foot", &LandType::foot},
    Field{"Track", &LandType::track},
    Field{"Wheel", &LandType::wheel},
    Field{"Hover", &LandType::hover},
    Field{"Winged", &LandType::winged},
    Field{"Float", &LandType::float_},
    Field{"Amphibious", &LandType::amphibious},
    Field{"Creep", &LandType::creep});
}

constexpr auto fields_of(const General& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"VeteranRatio", &General::veteran_ratio},
    Field{"VeteranCombat", &General::veteran_combat},
    Field{"VeteranSpeed", &General::veteran_speed},
    Field{"VeteranSight", &General::veteran_sight},
    Field{"VeteranArmor", &General::veteran_armor},
    Field{"VeteranROF", &General::veteran_rof},
    Field{"VeteranCap", &General::veteran_cap},
    Field{"IceCrackingWeight", &General::ice_cracking_weight},
    Field{"IceBreakingWeight", &General::ice_breaking_weight},
    Field{"GameSpeedBias", &General::game_speed_bias},
    Field{"TrackedUphill", &General::tracked_uphill},
    Field{"TrackedDownhill", &General::tracked_downhill},
    Field{"WheeledUphill", &General::wheeled_uphill},
    Field{"WheeledDownhill", &General::wheeled_downhill});
}

constexpr auto fields_of(const JumpjetControls& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Speed", &JumpjetControls::speed},
    Field{"TurnRate", &JumpjetControls::turn_rate},
    Field{"Acceleration", &JumpjetControls::acceleration});
}

constexpr auto fields_of(const CombatDamage& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"MinDamage", &CombatDamage::min_damage},
    Field{"MaxDamage", &CombatDamage::max_damage});
}

constexpr auto fields_of(const AudioVisual& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Gravity", &AudioVisual::gravity},
    Field{"IceSolidifyFrameTime", &AudioVisual::ice_solidify_frame_time},
    Field{"IceGrowthRate", &AudioVisual::ice_growth_rate},
    Field{"ConditionYellow", &AudioVisual::condition_yellow});
}

constexpr auto fields_of(const Powerups& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"Speed", &Powerups::speed},
    Field{"Firepower", &Powerups::firepower},
    Field{"Armor", &Powerups::armor});
}

constexpr auto fields_of(const AI& /*record*/) {
  return boost::hana::make_basic_tuple(
    Field{"CompEasyBonus", &AI::comp_easy_bonus});
}

inline constexpr auto rules_tables = boost::hana::make_basic_tuple(
  Field{"vehicles", &Rules::vehicles},
  Field{"infantry", &Rules::infantry},
  Field{"aircraft", &Rules::aircraft},
  Field{"buildings", &Rules::buildings},
  Field{"weapons", &Rules::weapons},
  Field{"projectiles", &Rules::projectiles},
  Field{"warheads", &Rules::warheads},
  Field{"countries", &Rules::countries},
  Field{"difficulties", &Rules::difficulties},
  Field{"lands", &Rules::lands});

inline constexpr auto rules_sections = boost::hana::make_basic_tuple(
  Field{"General", &Rules::general},
  Field{"JumpjetControls", &Rules::jumpjet_controls},
  Field{"CombatDamage", &Rules::combat_damage},
  Field{"AudioVisual", &Rules::audio_visual},
  Field{"Powerups", &Rules::powerups},
  Field{"AI", &Rules::ai});

} // namespace tsrules

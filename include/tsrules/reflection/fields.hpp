// Written from the schema by `./dev refresh`.
// Descriptors of every record's fields, and of a rule set's tables and sections. Each function
// passes its descriptors to `use`, all in one call.
#pragma once

#include "../basics/rules.hpp"

// clang-format off
namespace tsrules {

/// A member under the name that INI files and JSON give it.
template <class Owner, class Value>
struct Field {
  using type = Value;

  const char* name;
  Value Owner::*member;
};

template <class Owner, class Value>
Field(const char*, Value Owner::*) -> Field<Owner, Value>;

constexpr auto with_fields(std::type_identity<ObjectType> /*record*/, auto use) {
  return use(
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
    Field{"Crawls", &ObjectType::crawls},
    Field{"LegalTarget", &ObjectType::legal_target},
    Field{"InvisibleInGame", &ObjectType::invisible_in_game},
    Field{"EMPulseCannon", &ObjectType::em_pulse_cannon},
    Field{"DeployToFire", &ObjectType::deploy_to_fire},
    Field{"Jellyfish", &ObjectType::jellyfish},
    Field{"IsWebImmune", &ObjectType::is_web_immune},
    Field{"JumpJet", &ObjectType::jump_jet},
    Field{"SelfHealing", &ObjectType::self_healing},
    Field{"Mechanic", &ObjectType::mechanic},
    Field{"OmniHealer", &ObjectType::omni_healer},
    Field{"DoubleOwned", &ObjectType::double_owned},
    Field{"Wall", &ObjectType::wall},
    Field{"WaterBound", &ObjectType::water_bound},
    Field{"CanPassiveAcquire", &ObjectType::can_passive_acquire},
    Field{"CanRetaliate", &ObjectType::can_retaliate},
    Field{"CurleyShuffle", &ObjectType::curley_shuffle},
    Field{"BuildLimit", &ObjectType::build_limit},
    Field{"PowersUpToLevel", &ObjectType::powers_up_to_level},
    Field{"Upgrades", &ObjectType::upgrades},
    Field{"TurretChargeAnimRate", &ObjectType::turret_charge_anim_rate},
    Field{"TurretAnimStart", &ObjectType::turret_anim_start},
    Field{"TurretAnimLoopEnd", &ObjectType::turret_anim_loop_end},
    Field{"FiringFrames", &ObjectType::firing_frames},
    Field{"FiringSyncFrame1", &ObjectType::firing_sync_frame1},
    Field{"FiringSyncFrame2", &ObjectType::firing_sync_frame2},
    Field{"FireUpFrames", &ObjectType::fire_up_frames},
    Field{"SelfHealingStep", &ObjectType::self_healing_step},
    Field{"JumpjetSpeed", &ObjectType::jumpjet_speed},
    Field{"JumpjetCruiseHeight", &ObjectType::jumpjet_cruise_height},
    Field{"JumpjetAcceleration", &ObjectType::jumpjet_acceleration},
    Field{"ReloadRate", &ObjectType::reload_rate},
    Field{"SelfHealingRate", &ObjectType::self_healing_rate},
    Field{"SelfHealingCap", &ObjectType::self_healing_cap},
    Field{"TurretAnim", &ObjectType::turret_anim},
    Field{"Sequence", &ObjectType::sequence},
    Field{"Factory", &ObjectType::factory},
    Field{"FreeUnit", &ObjectType::free_unit},
    Field{"Prerequisite", &ObjectType::prerequisite},
    Field{"Dock", &ObjectType::dock},
    Field{"DeploysInto", &ObjectType::deploys_into},
    Field{"UndeploysInto", &ObjectType::undeploys_into});
}

constexpr auto with_fields(std::type_identity<Weapon> /*record*/, auto use) {
  return use(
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
    Field{"Charges", &Weapon::charges},
    Field{"IsLaser", &Weapon::is_laser},
    Field{"Spawner", &Weapon::spawner},
    Field{"Suicide", &Weapon::suicide},
    Field{"AttachedParticleSystem", &Weapon::attached_particle_system});
}

constexpr auto with_fields(std::type_identity<Projectile> /*record*/, auto use) {
  return use(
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
    Field{"Inaccurate", &Projectile::inaccurate},
    Field{"AV", &Projectile::av},
    Field{"Arcing", &Projectile::arcing},
    Field{"Inviso", &Projectile::inviso});
}

constexpr auto with_fields(std::type_identity<Warhead> /*record*/, auto use) {
  return use(
    Field{"Verses", &Warhead::verses},
    Field{"ProneDamage", &Warhead::prone_damage},
    Field{"Spread", &Warhead::spread},
    Field{"LimpetFactor", &Warhead::limpet_factor},
    Field{"Rocker", &Warhead::rocker},
    Field{"EMEffect", &Warhead::em_effect},
    Field{"Webby", &Warhead::webby},
    Field{"Organic", &Warhead::organic},
    Field{"AffectsAllies", &Warhead::affects_allies},
    Field{"Volumetric", &Warhead::volumetric},
    Field{"SnapToCellCenter", &Warhead::snap_to_cell_center},
    Field{"MinDamage", &Warhead::min_damage},
    Field{"CellSpread", &Warhead::cell_spread},
    Field{"PercentAtMax", &Warhead::percent_at_max},
    Field{"InfantryModifier", &Warhead::infantry_modifier},
    Field{"VehicleModifier", &Warhead::vehicle_modifier},
    Field{"AircraftModifier", &Warhead::aircraft_modifier},
    Field{"BuildingModifier", &Warhead::building_modifier},
    Field{"ForceFire", &Warhead::force_fire},
    Field{"PassiveAcquire", &Warhead::passive_acquire},
    Field{"Retaliate", &Warhead::retaliate});
}

constexpr auto with_fields(std::type_identity<Country> /*record*/, auto use) {
  return use(
    Field{"Name", &Country::name},
    Field{"Firepower", &Country::firepower},
    Field{"Groundspeed", &Country::groundspeed},
    Field{"Airspeed", &Country::airspeed},
    Field{"Armor", &Country::armor},
    Field{"ROF", &Country::rof},
    Field{"Cost", &Country::cost},
    Field{"BuildTime", &Country::build_time});
}

constexpr auto with_fields(std::type_identity<DifficultyLevel> /*record*/, auto use) {
  return use(
    Field{"FirePower", &DifficultyLevel::fire_power},
    Field{"Groundspeed", &DifficultyLevel::groundspeed},
    Field{"Airspeed", &DifficultyLevel::airspeed},
    Field{"Armor", &DifficultyLevel::armor},
    Field{"ROF", &DifficultyLevel::rof},
    Field{"Cost", &DifficultyLevel::cost},
    Field{"BuildTime", &DifficultyLevel::build_time});
}

constexpr auto with_fields(std::type_identity<LandType> /*record*/, auto use) {
  return use(
    Field{"Foot", &LandType::foot},
    Field{"Track", &LandType::track},
    Field{"Wheel", &LandType::wheel},
    Field{"Hover", &LandType::hover},
    Field{"Winged", &LandType::winged},
    Field{"Float", &LandType::float_},
    Field{"Amphibious", &LandType::amphibious},
    Field{"Creep", &LandType::creep});
}

constexpr auto with_fields(std::type_identity<ParticleSystem> /*record*/, auto use) {
  return use(
    Field{"BehavesLike", &ParticleSystem::behaves_like},
    Field{"HoldsWhat", &ParticleSystem::holds_what},
    Field{"ParticlesPerCoord", &ParticleSystem::particles_per_coord},
    Field{"SparkSpawnFrames", &ParticleSystem::spark_spawn_frames});
}

constexpr auto with_fields(std::type_identity<Particle> /*record*/, auto use) {
  return use(
    Field{"BehavesLike", &Particle::behaves_like},
    Field{"MaxEC", &Particle::max_ec},
    Field{"Damage", &Particle::damage},
    Field{"XVelocity", &Particle::x_velocity},
    Field{"YVelocity", &Particle::y_velocity},
    Field{"ZVelocityRange", &Particle::z_velocity_range},
    Field{"MinZVelocity", &Particle::min_z_velocity});
}

constexpr auto with_fields(std::type_identity<General> /*record*/, auto use) {
  return use(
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
    Field{"WheeledDownhill", &General::wheeled_downhill},
    Field{"ReloadRate", &General::reload_rate},
    Field{"RepairRate", &General::repair_rate},
    Field{"SelfHealRate", &General::self_heal_rate},
    Field{"SelfHealCap", &General::self_heal_cap},
    Field{"BuildSpeed", &General::build_speed},
    Field{"MultipleFactory", &General::multiple_factory},
    Field{"MinProductionSpeed", &General::min_production_speed},
    Field{"WallBuildSpeedCoefficient", &General::wall_build_speed_coefficient},
    Field{"SelfHealStep", &General::self_heal_step},
    Field{"MultipleFactoryCap", &General::multiple_factory_cap},
    Field{"CurleyShuffle", &General::curley_shuffle},
    Field{"SeparateAircraft", &General::separate_aircraft},
    Field{"MultiMCV", &General::multi_mcv},
    Field{"WallTower", &General::wall_tower},
    Field{"PadAircraft", &General::pad_aircraft},
    Field{"PrerequisitePower", &General::prerequisite_power},
    Field{"PrerequisiteFactory", &General::prerequisite_factory},
    Field{"PrerequisiteBarracks", &General::prerequisite_barracks},
    Field{"PrerequisiteRadar", &General::prerequisite_radar},
    Field{"PrerequisiteTech", &General::prerequisite_tech},
    Field{"PrerequisiteGDIFactory", &General::prerequisite_gdi_factory},
    Field{"PrerequisiteNodFactory", &General::prerequisite_nod_factory});
}

constexpr auto with_fields(std::type_identity<JumpjetControls> /*record*/, auto use) {
  return use(
    Field{"Speed", &JumpjetControls::speed},
    Field{"TurnRate", &JumpjetControls::turn_rate},
    Field{"Acceleration", &JumpjetControls::acceleration});
}

constexpr auto with_fields(std::type_identity<CombatDamage> /*record*/, auto use) {
  return use(
    Field{"MinDamage", &CombatDamage::min_damage},
    Field{"MaxDamage", &CombatDamage::max_damage},
    Field{"BallisticScatter", &CombatDamage::ballistic_scatter});
}

constexpr auto with_fields(std::type_identity<AudioVisual> /*record*/, auto use) {
  return use(
    Field{"Gravity", &AudioVisual::gravity},
    Field{"IceSolidifyFrameTime", &AudioVisual::ice_solidify_frame_time},
    Field{"IceGrowthRate", &AudioVisual::ice_growth_rate},
    Field{"ConditionYellow", &AudioVisual::condition_yellow});
}

constexpr auto with_fields(std::type_identity<Powerups> /*record*/, auto use) {
  return use(
    Field{"Speed", &Powerups::speed},
    Field{"Firepower", &Powerups::firepower},
    Field{"Armor", &Powerups::armor});
}

constexpr auto with_fields(std::type_identity<AI> /*record*/, auto use) {
  return use(
    Field{"CompEasyBonus", &AI::comp_easy_bonus},
    Field{"BuildConst", &AI::build_const});
}

constexpr auto with_fields(std::type_identity<MultiplayerDefaults> /*record*/, auto use) {
  return use(
    Field{"TechLevel", &MultiplayerDefaults::tech_level});
}

constexpr auto with_fields(std::type_identity<AttackMission> /*record*/, auto use) {
  return use(
    Field{"Rate", &AttackMission::rate});
}

constexpr auto with_fields(std::type_identity<Levitation> /*record*/, auto use) {
  return use();
}

constexpr auto with_fields(std::type_identity<CrateRules> /*record*/, auto use) {
  return use();
}

constexpr auto with_fields(std::type_identity<SpecialWeapons> /*record*/, auto use) {
  return use();
}

constexpr auto with_fields(std::type_identity<IQ> /*record*/, auto use) {
  return use();
}

constexpr auto with_fields(std::type_identity<Maximums> /*record*/, auto use) {
  return use();
}

constexpr auto with_tables(auto use) {
  return use(
    Field{"vehicles", &Rules::vehicles},
    Field{"infantry", &Rules::infantry},
    Field{"aircraft", &Rules::aircraft},
    Field{"buildings", &Rules::buildings},
    Field{"weapons", &Rules::weapons},
    Field{"projectiles", &Rules::projectiles},
    Field{"warheads", &Rules::warheads},
    Field{"countries", &Rules::countries},
    Field{"difficulties", &Rules::difficulties},
    Field{"lands", &Rules::lands},
    Field{"particle_systems", &Rules::particle_systems},
    Field{"particles", &Rules::particles});
}

constexpr auto with_sections(auto use) {
  return use(
    Field{"General", &Rules::general},
    Field{"JumpjetControls", &Rules::jumpjet_controls},
    Field{"CombatDamage", &Rules::combat_damage},
    Field{"AudioVisual", &Rules::audio_visual},
    Field{"Powerups", &Rules::powerups},
    Field{"AI", &Rules::ai},
    Field{"MultiplayerDefaults", &Rules::multiplayer_defaults},
    Field{"Attack", &Rules::attack},
    Field{"LEVITATION", &Rules::levitation},
    Field{"CrateRules", &Rules::crate_rules},
    Field{"SpecialWeapons", &Rules::special_weapons},
    Field{"IQ", &Rules::iq},
    Field{"Maximums", &Rules::maximums});
}

} // namespace tsrules

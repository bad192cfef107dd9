// Written from the schema by `./dev refresh`.
// Each field is an INI key in snake_case, and holds what the engine stores: distances in leptons,
// speeds in leptons a frame, delays in frames. Every record also has its rule set's `profile`, and
// the `columns` that `key<"...">` reads.
#pragma once

#include "enums.hpp"
#include "profiles.hpp"
#include "ref.hpp"
#include "text.hpp"
#include "values.hpp"

// clang-format off
namespace tsrules {

/// A generated header refuses any other version, whose records may differ.
inline constexpr std::string_view version = "0.2.0";

class Cell;
struct ObjectType;
struct Weapon;
struct Projectile;
struct Warhead;
struct Country;
struct DifficultyLevel;
struct LandType;
struct ParticleSystem;
struct Particle;

/// A vehicle, infantry, aircraft or building type. A key that its kind lacks is zero.
struct ObjectType {
  Id id{};
  int index{};
  Kind kind{};
  Text name{};
  Text image{};
  int strength{};
  int cost{};
  int tech_level = 255;
  Owners owner{};
  int sight{};
  int rot{};
  int passengers{};
  int power{}; // building
  int ammo = -1;
  Ref<Weapon> primary{};
  Ref<Weapon> secondary{};
  Ref<Weapon> elite{};
  Abilities veteran_abilities{};
  Abilities elite_abilities{};
  int speed{};
  int slowdown_distance = 500;
  double weight = 1.0;
  double acceleration_factor = 0.03;
  double deacceleration_factor = 0.002;
  Locomotor locomotor = {0x4a582747983911d1, 0xb70900a024ddafd1};
  Text powers_up_building{}; // building
  int fire_up{}; // infantry
  int fire_prone{}; // infantry
  Armor armor{};
  SpeedType speed_type{};
  MovementZone movement_zone = MovementZone::normal;
  bool accelerates = true;
  bool crusher{};
  bool explodes{};
  bool immune{};
  bool type_immune{};
  bool harvester{}; // vehicle
  bool passive{}; // vehicle
  bool cyborg{}; // infantry
  bool sam{}; // building
  bool voxel{};
  bool crawls{}; // infantry
  bool legal_target = true;
  bool invisible_in_game{}; // building
  bool em_pulse_cannon{}; // building
  bool deploy_to_fire{}; // vehicle
  bool jellyfish{}; // vehicle
  bool is_web_immune{}; // infantry
  bool jump_jet{}; // infantry
  bool self_healing{};
  bool mechanic{};
  bool omni_healer{};
  bool double_owned{};
  bool wall{}; // building
  bool water_bound{}; // building
  bool can_passive_acquire = true;
  bool can_retaliate = true;
  bool curley_shuffle{}; // aircraft
  int build_limit = 2147483647;
  int powers_up_to_level{}; // building
  int upgrades{}; // building
  int turret_charge_anim_rate{}; // building
  int turret_anim_start{}; // building
  int turret_anim_loop_end{}; // building
  int firing_frames{}; // vehicle
  int firing_sync_frame1{}; // vehicle
  int firing_sync_frame2{}; // vehicle
  int fire_up_frames{}; // infantry
  int self_healing_step = -1;
  int jumpjet_speed{};
  int jumpjet_cruise_height{};
  double jumpjet_acceleration{};
  double reload_rate{}; // aircraft
  double self_healing_rate = -1.0;
  double self_healing_cap = -1.0;
  Text turret_anim{}; // building
  Text sequence{}; // infantry
  Text factory{}; // building
  Text free_unit{}; // building
  List<Text> prerequisite{};
  List<Ref<ObjectType>> dock{};
  Ref<ObjectType> deploys_into{};
  Ref<ObjectType> undeploys_into{};
  Profile profile{};
  List<Cell> columns{};
};

/// What an object fires. `engine_speed` is ballistic if the projectile is unguided.
struct Weapon {
  Id id{};
  int index{};
  int damage{};
  int ambient_damage{};
  int rof{};
  int burst = 1;
  int burst_delay0 = -1;
  int burst_delay1 = -1;
  int burst_delay2 = -1;
  int burst_delay3 = -1;
  int speed{};
  int engine_speed{};
  int range{};
  int minimum_range{};
  Ref<Projectile> projectile{};
  Ref<Warhead> warhead{};
  bool is_sonic{};
  bool is_railgun{};
  bool use_fire_particles{};
  bool use_spark_particles{};
  bool charges{};
  bool is_laser{};
  bool spawner{};
  bool suicide{};
  Ref<ParticleSystem> attached_particle_system{};
  Profile profile{};
  List<Cell> columns{};
};

/// How a shot travels.
struct Projectile {
  Id id{};
  int index{};
  int rot{};
  int acceleration = 3;
  int cluster = 1;
  Ref<Weapon> airburst_weapon{};
  bool floater{};
  bool aa{};
  bool ag = true;
  bool airburst{};
  bool splits{};
  bool degenerates{};
  bool inaccurate{};
  bool av{};
  bool arcing{};
  bool inviso{};
  Profile profile{};
  List<Cell> columns{};
};

/// What a shot does when it lands. The fields from `organic` on are Vinifera's.
struct Warhead {
  Id id{};
  int index{};
  Verses verses = {{1.0, 1.0, 1.0, 1.0, 1.0}};
  double prone_damage = 1.0;
  int spread = 1;
  int limpet_factor{};
  bool rocker{};
  bool em_effect{};
  bool webby{};
  bool organic{};
  bool affects_allies = true;
  bool volumetric{};
  bool snap_to_cell_center{};
  int min_damage = -1;
  double cell_spread = -1.0;
  double percent_at_max = 1.0;
  double infantry_modifier = 1.0;
  double vehicle_modifier = 1.0;
  double aircraft_modifier = 1.0;
  double building_modifier = 1.0;
  ArmorFlags force_fire = {{true, true, true, true, true}};
  ArmorFlags passive_acquire = {{true, true, true, true, true}};
  ArmorFlags retaliate = {{true, true, true, true, true}};
  Profile profile{};
  List<Cell> columns{};
};

/// A country's multipliers.
struct Country {
  Id id{};
  int index{};
  Text name{};
  double firepower = 1.0;
  double groundspeed = 1.0;
  double airspeed = 1.0;
  double armor = 1.0;
  double rof = 1.0;
  double cost = 1.0;
  double build_time = 1.0;
  Profile profile{};
  List<Cell> columns{};
};

/// A slot's multipliers.
struct DifficultyLevel {
  Id id{};
  int index{};
  double fire_power = 1.0;
  double groundspeed = 1.0;
  double airspeed = 1.0;
  double armor = 1.0;
  double rof = 1.0;
  double cost = 1.0;
  double build_time = 1.0;
  Profile profile{};
  List<Cell> columns{};
};

/// The throttle of each speed type.
struct LandType {
  Id id{};
  int index{};
  double foot{};
  double track{};
  double wheel{};
  double hover{};
  double winged{};
  double float_{};
  double amphibious{};
  double creep{};
  Profile profile{};
  List<Cell> columns{};
};

/// What a railgun or a spray of sparks leaves behind.
struct ParticleSystem {
  Id id{};
  int index{};
  Text behaves_like{};
  Ref<Particle> holds_what{};
  double particles_per_coord = 0.1;
  int spark_spawn_frames{};
  Profile profile{};
  List<Cell> columns{};
};

/// What a particle system is made of.
struct Particle {
  Id id{};
  int index{};
  Text behaves_like{};
  int max_ec = 1;
  int damage{};
  int x_velocity = 1;
  int y_velocity = 1;
  int z_velocity_range = 1;
  int min_z_velocity{};
  Profile profile{};
  List<Cell> columns{};
};

/// [General]
struct General {
  double veteran_ratio = 10.0;
  double veteran_combat = 1.0;
  double veteran_speed = 1.0;
  double veteran_sight = 1.0;
  double veteran_armor = 1.0;
  double veteran_rof = 1.0;
  double veteran_cap = 1.0;
  double ice_cracking_weight = 2.0;
  double ice_breaking_weight = 4.0;
  double game_speed_bias = 1.0;
  double tracked_uphill = 1.0;
  double tracked_downhill = 1.0;
  double wheeled_uphill = 1.0;
  double wheeled_downhill = 1.0;
  double reload_rate = 0.05;
  double repair_rate = 0.016;
  double self_heal_rate = -1.0;
  double self_heal_cap = -1.0;
  double build_speed = 1.0;
  double multiple_factory = 1.0;
  double min_production_speed = 0.5;
  double wall_build_speed_coefficient = 0.5;
  int self_heal_step = 1;
  int multiple_factory_cap{};
  bool curley_shuffle{};
  bool separate_aircraft{};
  bool multi_mcv{};
  Ref<ObjectType> wall_tower{};
  List<Ref<ObjectType>> pad_aircraft{};
  List<Text> prerequisite_power{};
  List<Text> prerequisite_factory{};
  List<Text> prerequisite_barracks{};
  List<Text> prerequisite_radar{};
  List<Text> prerequisite_tech{};
  List<Text> prerequisite_gdi_factory{};
  List<Text> prerequisite_nod_factory{};
  Profile profile{};
  List<Cell> columns{};
};

/// [JumpjetControls]
struct JumpjetControls {
  int speed = 30;
  int turn_rate = 3;
  double acceleration = 0.25;
  Profile profile{};
  List<Cell> columns{};
};

/// [CombatDamage]
struct CombatDamage {
  int min_damage = 1;
  int max_damage = 1000;
  int ballistic_scatter = 256;
  Profile profile{};
  List<Cell> columns{};
};

/// [AudioVisual]
struct AudioVisual {
  int gravity = 3;
  int ice_solidify_frame_time = 500;
  double ice_growth_rate = 1.0;
  double condition_yellow = 0.5;
  Profile profile{};
  List<Cell> columns{};
};

/// [Powerups]
struct Powerups {
  Powerup speed = {10, {""}, 0.0};
  Powerup firepower = {10, {""}, 0.0};
  Powerup armor = {10, {""}, 0.0};
  Profile profile{};
  List<Cell> columns{};
};

/// [AI]
struct AI {
  bool comp_easy_bonus = true;
  List<Ref<ObjectType>> build_const{};
  Profile profile{};
  List<Cell> columns{};
};

/// [MultiplayerDefaults]
struct MultiplayerDefaults {
  int tech_level = 10;
  Profile profile{};
  List<Cell> columns{};
};

/// [Attack]
struct AttackMission {
  double rate = 0.016;
  Profile profile{};
  List<Cell> columns{};
};

/// [LEVITATION]
struct Levitation {
  Profile profile{};
  List<Cell> columns{};
};

/// [CrateRules]
struct CrateRules {
  Profile profile{};
  List<Cell> columns{};
};

/// [SpecialWeapons]
struct SpecialWeapons {
  Profile profile{};
  List<Cell> columns{};
};

/// [IQ]
struct IQ {
  Profile profile{};
  List<Cell> columns{};
};

/// [Maximums]
struct Maximums {
  Profile profile{};
  List<Cell> columns{};
};

} // namespace tsrules

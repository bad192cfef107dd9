// Written from the schema by `./dev refresh`.
// The game's enumerations, in its own order, with their INI spellings.
#pragma once

#include <cstdint>
#include <string_view>

// clang-format off
namespace tsrules {

enum class Kind : std::uint8_t {
  vehicle,
  infantry,
  aircraft,
  building,
};

constexpr std::string_view spelling(Kind value) {
  constexpr const char* names[] = {
"vehicle", "infantry", "aircraft", "building",
  };
  return static_cast<int>(value) < 4 ? names[static_cast<int>(value)] : "";
}

/// An index into a rule set's `armors`. Under Vinifera, the rules can add more than these.
enum class Armor : std::uint16_t { // NOLINT(performance-enum-size): a mod can add more
  none,
  wood,
  light,
  heavy,
  concrete,
};

constexpr std::string_view spelling(Armor value) {
  constexpr const char* names[] = {
"none", "wood", "light", "heavy", "concrete",
  };
  return static_cast<int>(value) < 5 ? names[static_cast<int>(value)] : "";
}

enum class SpeedType : std::uint8_t {
  foot,
  track,
  wheel,
  hover,
  winged,
  float_,
  amphibious,
  creep,
  none,
};

constexpr std::string_view spelling(SpeedType value) {
  constexpr const char* names[] = {
"Foot", "Track", "Wheel", "Hover", "Winged",
"Float", "Amphibious", "Creep", "",
  };
  return static_cast<int>(value) < 9 ? names[static_cast<int>(value)] : "";
}

enum class MovementZone : std::uint8_t {
  normal,
  crusher,
  destroyer,
  amphibious_destroyer,
  amphibious_crusher,
  amphibious,
  subterannean,
  infantry,
  infantry_destroyer,
  fly,
  none,
};

constexpr std::string_view spelling(MovementZone value) {
  constexpr const char* names[] = {
"Normal", "Crusher", "Destroyer", "AmphibiousDestroyer", "AmphibiousCrusher",
"Amphibious", "Subterannean", "Infantry", "InfantryDestroyer", "Fly",
"",
  };
  return static_cast<int>(value) < 11 ? names[static_cast<int>(value)] : "";
}

enum class Ability : std::uint8_t {
  faster,
  stronger,
  firepower,
  scatter,
  rof,
  sight,
  cloak,
  tiberium_proof,
  vein_proof,
  self_heal,
  explodes,
  radar_invisible,
  sensors,
  fearless,
  c4,
  tiberium_heal,
  guard_area,
  crusher,
};

constexpr std::string_view spelling(Ability value) {
  constexpr const char* names[] = {
"FASTER", "STRONGER", "FIREPOWER", "SCATTER", "ROF",
"SIGHT", "CLOAK", "TIBERIUM_PROOF", "VEIN_PROOF", "SELF_HEAL",
"EXPLODES", "RADAR_INVISIBLE", "SENSORS", "FEARLESS", "C4",
"TIBERIUM_HEAL", "GUARD_AREA", "CRUSHER",
  };
  return static_cast<int>(value) < 18 ? names[static_cast<int>(value)] : "";
}

enum class Difficulty : std::uint8_t {
  easy,
  normal,
  difficult,
};

constexpr std::string_view spelling(Difficulty value) {
  constexpr const char* names[] = {
"Easy", "Normal", "Difficult",
  };
  return static_cast<int>(value) < 3 ? names[static_cast<int>(value)] : "";
}

enum class Land : std::uint8_t {
  clear,
  road,
  water,
  rock,
  wall,
  tiberium,
  beach,
  rough,
  ice,
  railroad,
  tunnel,
  weeds,
};

constexpr std::string_view spelling(Land value) {
  constexpr const char* names[] = {
"Clear", "Road", "Water", "Rock", "Wall",
"Tiberium", "Beach", "Rough", "Ice", "Railroad",
"Tunnel", "Weeds",
  };
  return static_cast<int>(value) < 12 ? names[static_cast<int>(value)] : "";
}

inline constexpr int ability_count = 18;

/// A locomotor's GUID. A rules file can name one that the game does not have.
struct Locomotor {
  std::uint64_t high;
  std::uint64_t low;

  friend constexpr bool operator==(Locomotor, Locomotor) = default;

  static const Locomotor drive;
  static const Locomotor hover;
  static const Locomotor tunnel;
  static const Locomotor walk;
  static const Locomotor drop_pod;
  static const Locomotor fly;
  static const Locomotor teleport;
  static const Locomotor mech;
  static const Locomotor jumpjet;
  static const Locomotor levitate;
};

inline constexpr Locomotor Locomotor::drive{0x4a582741983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::hover{0x4a582742983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::tunnel{0x4a582743983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::walk{0x4a582744983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::drop_pod{0x4a582745983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::fly{0x4a582746983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::teleport{0x4a582747983911d1, 0xb70900a024ddafd1};
inline constexpr Locomotor Locomotor::mech{0x55d141b8db9411d1, 0xac98006008055bb5};
inline constexpr Locomotor Locomotor::jumpjet{0x92612c46f71f11d1, 0xac9f006008055bb5};
inline constexpr Locomotor Locomotor::levitate{0x3dc0b295654611d3, 0x80b000902792494c};

/// Empty for a locomotor that the game does not have.
constexpr std::string_view spelling(Locomotor value) {
  if (value == Locomotor::drive) return "drive";
  if (value == Locomotor::hover) return "hover";
  if (value == Locomotor::tunnel) return "tunnel";
  if (value == Locomotor::walk) return "walk";
  if (value == Locomotor::drop_pod) return "drop_pod";
  if (value == Locomotor::fly) return "fly";
  if (value == Locomotor::teleport) return "teleport";
  if (value == Locomotor::mech) return "mech";
  if (value == Locomotor::jumpjet) return "jumpjet";
  if (value == Locomotor::levitate) return "levitate";
  return "";
}

} // namespace tsrules

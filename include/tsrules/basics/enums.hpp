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
  return names[static_cast<int>(value)];
}

enum class Armor : std::uint8_t {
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
  return names[static_cast<int>(value)];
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
  return names[static_cast<int>(value)];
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
  return names[static_cast<int>(value)];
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
  return names[static_cast<int>(value)];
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
  return names[static_cast<int>(value)];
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
  return names[static_cast<int>(value)];
}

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

inline constexpr Locomotor Locomotor::drive{0x4A582741983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::hover{0x4A582742983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::tunnel{0x4A582743983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::walk{0x4A582744983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::drop_pod{0x4A582745983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::fly{0x4A582746983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::teleport{0x4A582747983911D1, 0xB70900A024DDAFD1};
inline constexpr Locomotor Locomotor::mech{0x55D141B8DB9411D1, 0xAC98006008055BB5};
inline constexpr Locomotor Locomotor::jumpjet{0x92612C46F71F11D1, 0xAC9F006008055BB5};
inline constexpr Locomotor Locomotor::levitate{0x3DC0B295654611D3, 0x80B000902792494C};

} // namespace tsrules

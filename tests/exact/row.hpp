// One row of a vector file, and an engine's own structs to feed it to.
#pragma once

#include <tsrules/tsrules.hpp>

#include <initializer_list>
#include <span>

namespace vectors {

struct Cell {
  std::string_view text;
  std::uint64_t bits; // of the double, which -ffast-math cannot touch
};

class Row {
public:
  /// The one that the file's results are for.
  tsrules::Profile profile;

  constexpr Row(tsrules::Profile of_file, std::span<const std::string_view> names,
                const Cell* cells)
      : profile{of_file}, names_{names}, cells_{cells} {}

  template <class Record>
  [[nodiscard]] constexpr Record in_profile(Record record) const {
    record.profile = profile;
    return record;
  }

  constexpr double real(std::string_view name) { return std::bit_cast<double>(cell(name).bits); }
  constexpr float single(std::string_view name) { return static_cast<float>(real(name)); }
  constexpr int whole(std::string_view name) { return static_cast<int>(real(name)); }
  constexpr bool flag(std::string_view name) { return whole(name) != 0; }
  constexpr std::string_view text(std::string_view name) { return cell(name).text; }

  /// The position of the cell's text among `choices`, as an enumerator.
  template <class Enum>
  constexpr Enum choice(std::string_view name, std::initializer_list<std::string_view> choices) {
    int position = 0;
    for (const std::string_view each : choices) {
      if (each == text(name)) return static_cast<Enum>(position);
      ++position;
    }
    fault_ = name;
    return {};
  }

  /// To the bit, so the sign of a zero counts.
  template <class Number>
  constexpr void expect(std::string_view name, Number value) {
    if (std::bit_cast<std::uint64_t>(static_cast<double>(value)) != cell(name).bits) fault_ = name;
  }

  template <class Enum>
  constexpr void expect(std::string_view name, Enum value,
                        std::initializer_list<std::string_view> choices) {
    if (choice<Enum>(name, choices) != value) fault_ = name;
  }

  /// A column that is wrong or was never read, or nothing.
  [[nodiscard]] constexpr std::string_view fault() const {
    for (std::size_t i = 0; i < names_.size(); ++i)
      if ((read_ >> i & 1U) == 0) return names_[i];
    return fault_;
  }

private:
  constexpr Cell cell(std::string_view name) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (names_[i] != name) continue;
      read_ |= 1U << i;
      return cells_[i];
    }
    fault_ = name;
    return {};
  }

  std::span<const std::string_view> names_;
  const Cell* cells_;
  std::uint32_t read_ = 0;
  std::string_view fault_;
};

/// An engine's own reference. A raw pointer would do, but for g++'s UBSan in a static_assert.
template <class T>
struct Maybe {
  T value{};
  bool present = true;

  constexpr explicit operator bool() const { return present; }
  constexpr const T& operator*() const { return value; }
  constexpr const T* operator->() const { return &value; }
};

struct OwnProjectile {
  int rot = 0;
  int acceleration = 0;
};

struct OwnWarhead {
  tsrules::Verses verses{};
  double prone_damage = 1;
  int spread = 0;
  bool rocker = true;
  tsrules::Profile profile{};
};

struct OwnWeapon {
  int damage = 0, rof = 0, burst = 1, speed = 0, engine_speed = 0;
  int burst_delay0 = -1, burst_delay1 = -1, burst_delay2 = -1, burst_delay3 = -1;
  bool is_sonic = false, is_railgun = false;
  bool use_fire_particles = false, use_spark_particles = false;
  Maybe<OwnProjectile> projectile{};
};

struct OwnType {
  tsrules::Kind kind = tsrules::Kind::vehicle;
  int speed = 0, strength = 0, slowdown_distance = 0;
  double weight = 1, acceleration_factor = 0, deacceleration_factor = 0;
  tsrules::Abilities veteran_abilities{}, elite_abilities{};
  tsrules::Armor armor{};
  tsrules::SpeedType speed_type{};
  tsrules::MovementZone movement_zone{};
  bool crawls = true, voxel = true, accelerates = true, passive = false;
  bool immune = false, type_immune = false, cyborg = false;
  Maybe<OwnWeapon> primary{}, secondary{}, elite{};
  tsrules::Profile profile{};
};

struct OwnRules {
  tsrules::Profile profile{};
  bool campaign = false;
  tsrules::General general{};
  tsrules::AI ai{};
  tsrules::AudioVisual audio_visual{};
  tsrules::CombatDamage combat_damage{};
  tsrules::DifficultyLevel difficulties[3]{};
  tsrules::LandType lands[2]{};
};

template <tsrules::Ability ability>
constexpr tsrules::Abilities only_if(bool has) {
  return has ? tsrules::abilities<ability> : tsrules::Abilities{};
}

/// A house with multipliers of 1, whose every `Veteran...` bonus is `bonus`.
constexpr tsrules::House with_bonus(double bonus, tsrules::Profile profile) {
  OwnRules rules{.profile = profile};
  tsrules::General& general = rules.general;
  general.veteran_combat = general.veteran_speed = bonus;
  general.veteran_armor = general.veteran_rof = bonus;
  return {.veteran = tsrules::house(rules).veteran, .profile = profile};
}

} // namespace vectors

// A rule set.
#pragma once

#include "records.hpp"
#include "table.hpp"

namespace tsrules {

/// Whose behaviour to follow where the OpenTS manual and the current engine differ.
enum class Profile : std::uint8_t { manual, opents };

/// A view over a rule set's arrays. Every rule set has this one type.
struct Rules {
  Profile profile;
  bool campaign;
  /// Without an art file, `voxel`, `crawls`, `fire_up` and `fire_prone` are only defaults.
  bool has_art;
  /// Of every tabled value but `Name`, for lockstep peers to compare.
  std::uint64_t checksum;

  Table<ObjectType> vehicles;
  Table<ObjectType> infantry;
  Table<ObjectType> aircraft;
  Table<ObjectType> buildings;
  Table<Weapon> weapons;
  Table<Projectile> projectiles;
  Table<Warhead> warheads;
  Table<Country> countries;
  Table<DifficultyLevel> difficulties;
  Table<LandType> lands;

  General general;
  JumpjetControls jumpjet_controls;
  CombatDamage combat_damage;
  AudioVisual audio_visual;
  Powerups powerups;
  AI ai;

  [[nodiscard]] constexpr const Table<ObjectType>& table(Kind kind) const {
    switch (kind) {
    case Kind::vehicle: return vehicles;
    case Kind::infantry: return infantry;
    case Kind::aircraft: return aircraft;
    default: return buildings;
    }
  }

  /// The table of this rule set for the kind of a record, which may belong to any rule set.
  [[nodiscard]] constexpr const auto& table_for(const ObjectType& type) const {
    return table(type.kind);
  }
  [[nodiscard]] constexpr const auto& table_for(const Weapon& /*record*/) const { return weapons; }
  [[nodiscard]] constexpr const auto& table_for(const Projectile& /*record*/) const {
    return projectiles;
  }
  [[nodiscard]] constexpr const auto& table_for(const Warhead& /*record*/) const {
    return warheads;
  }
  [[nodiscard]] constexpr const auto& table_for(const Country& /*record*/) const {
    return countries;
  }
  [[nodiscard]] constexpr const auto& table_for(const DifficultyLevel& /*record*/) const {
    return difficulties;
  }
  [[nodiscard]] constexpr const auto& table_for(const LandType& /*record*/) const { return lands; }
};

/// The record of the same kind and ID in another rule set, if it has one.
template <class Record>
constexpr Ref<Record> counterpart(const Rules& other, const Record& record) {
  return other.table_for(record).find(record.id);
}

/// A rule set's vehicles, infantry, aircraft and buildings as one range.
class Objects {
public:
  struct Iterator;

  constexpr explicit Objects(const Rules& rules) {
    for (const Kind kind : {Kind::vehicle, Kind::infantry, Kind::aircraft, Kind::building}) {
      const auto at = static_cast<std::size_t>(kind);
      tables_[at] = rules.table(kind).begin();
      starts_[at + 1] = starts_[at] + rules.table(kind).size();
    }
  }

  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] constexpr std::size_t end() const { return size(); }
  [[nodiscard]] constexpr std::size_t size() const { return starts_[4]; }

  constexpr const ObjectType& operator[](std::size_t position) const {
    std::size_t kind = 3;
    while (position < starts_[kind]) --kind;
    return tables_[kind][position - starts_[kind]];
  }

private:
  const ObjectType* tables_[4]{};
  std::size_t starts_[5]{};
};

struct Objects::Iterator {
  Objects range;
  std::size_t position;

  constexpr const ObjectType& operator*() const { return range[position]; }
  constexpr Iterator& operator++() { return ++position, *this; }
  constexpr bool operator==(std::size_t end) const { return position == end; }
};

constexpr Objects::Iterator Objects::begin() const { return {*this, 0}; }

constexpr Objects objects(const Rules& rules) { return Objects{rules}; }

} // namespace tsrules

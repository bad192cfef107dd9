// Written from the schema by `./dev refresh`.
// One value of any type that a key can have.
#pragma once

#include "records.hpp"

#include <array>

// clang-format off
namespace tsrules {

// NOLINTBEGIN(misc-no-recursion,modernize-use-default-member-init): a list's visitor visits its items
/// A tagged union. It is not a std::variant, which costs the compiler ten times as much to fill.
class Cell {
public:
  /// The number that stands for the column's key.
  std::uint32_t key = 0;

  constexpr Cell() : type_{0}, as0_{} {}
  constexpr Cell(std::uint32_t column, bool value) : key{column}, type_{0}, as0_{value} {}
  constexpr Cell(std::uint32_t column, int value) : key{column}, type_{1}, as1_{value} {}
  constexpr Cell(std::uint32_t column, double value) : key{column}, type_{2}, as2_{value} {}
  constexpr Cell(std::uint32_t column, Text value) : key{column}, type_{3}, as3_{value} {}
  constexpr Cell(std::uint32_t column, Armor value) : key{column}, type_{4}, as4_{value} {}
  constexpr Cell(std::uint32_t column, SpeedType value) : key{column}, type_{5}, as5_{value} {}
  constexpr Cell(std::uint32_t column, MovementZone value) : key{column}, type_{6}, as6_{value} {}
  constexpr Cell(std::uint32_t column, Abilities value) : key{column}, type_{7}, as7_{value} {}
  constexpr Cell(std::uint32_t column, Verses value) : key{column}, type_{8}, as8_{value} {}
  constexpr Cell(std::uint32_t column, ArmorFlags value) : key{column}, type_{9}, as9_{value} {}
  constexpr Cell(std::uint32_t column, Locomotor value) : key{column}, type_{10}, as10_{value} {}
  constexpr Cell(std::uint32_t column, Powerup value) : key{column}, type_{11}, as11_{value} {}
  constexpr Cell(std::uint32_t column, Owners value) : key{column}, type_{12}, as12_{value} {}
  constexpr Cell(std::uint32_t column, std::array<int, 2> value) : key{column}, type_{13}, as13_{value} {}
  constexpr Cell(std::uint32_t column, std::array<int, 3> value) : key{column}, type_{14}, as14_{value} {}
  constexpr Cell(std::uint32_t column, std::array<double, 3> value) : key{column}, type_{15}, as15_{value} {}
  constexpr Cell(std::uint32_t column, List<int> value) : key{column}, type_{16}, as16_{value} {}
  constexpr Cell(std::uint32_t column, List<Text> value) : key{column}, type_{17}, as17_{value} {}
  constexpr Cell(std::uint32_t column, Ref<ObjectType> value) : key{column}, type_{18}, as18_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<ObjectType>> value) : key{column}, type_{19}, as19_{value} {}
  constexpr Cell(std::uint32_t column, Ref<Weapon> value) : key{column}, type_{20}, as20_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<Weapon>> value) : key{column}, type_{21}, as21_{value} {}
  constexpr Cell(std::uint32_t column, Ref<Projectile> value) : key{column}, type_{22}, as22_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<Projectile>> value) : key{column}, type_{23}, as23_{value} {}
  constexpr Cell(std::uint32_t column, Ref<Warhead> value) : key{column}, type_{24}, as24_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<Warhead>> value) : key{column}, type_{25}, as25_{value} {}
  constexpr Cell(std::uint32_t column, Ref<Country> value) : key{column}, type_{26}, as26_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<Country>> value) : key{column}, type_{27}, as27_{value} {}
  constexpr Cell(std::uint32_t column, Ref<DifficultyLevel> value) : key{column}, type_{28}, as28_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<DifficultyLevel>> value) : key{column}, type_{29}, as29_{value} {}
  constexpr Cell(std::uint32_t column, Ref<LandType> value) : key{column}, type_{30}, as30_{value} {}
  constexpr Cell(std::uint32_t column, List<Ref<LandType>> value) : key{column}, type_{31}, as31_{value} {}
  constexpr Cell(std::uint32_t column, Ref<ParticleSystem> value) : key{column}, type_{32}, as32_{value} {}
  constexpr Cell(std::uint32_t column, Ref<Particle> value) : key{column}, type_{33}, as33_{value} {}
  constexpr Cell(std::uint32_t column, std::uint32_t value) : key{column}, type_{34}, as34_{value} {}

  /// Calls `use` with the value.
  constexpr void visit(auto&& use) { visit(*this, use); }
  constexpr void visit(auto&& use) const { visit(*this, use); }

  [[nodiscard]] constexpr bool has_type_of(const Cell& other) const { return type_ == other.type_; }

  /// The value, or `otherwise` if the cell holds another type.
  [[nodiscard]] constexpr bool value_or(bool otherwise) const { return type_ == 0 ? as0_ : otherwise; }
  [[nodiscard]] constexpr int value_or(int otherwise) const { return type_ == 1 ? as1_ : otherwise; }
  [[nodiscard]] constexpr double value_or(double otherwise) const { return type_ == 2 ? as2_ : otherwise; }
  [[nodiscard]] constexpr Text value_or(Text otherwise) const { return type_ == 3 ? as3_ : otherwise; }
  [[nodiscard]] constexpr Armor value_or(Armor otherwise) const { return type_ == 4 ? as4_ : otherwise; }
  [[nodiscard]] constexpr SpeedType value_or(SpeedType otherwise) const { return type_ == 5 ? as5_ : otherwise; }
  [[nodiscard]] constexpr MovementZone value_or(MovementZone otherwise) const { return type_ == 6 ? as6_ : otherwise; }
  [[nodiscard]] constexpr Abilities value_or(Abilities otherwise) const { return type_ == 7 ? as7_ : otherwise; }
  [[nodiscard]] constexpr Verses value_or(Verses otherwise) const { return type_ == 8 ? as8_ : otherwise; }
  [[nodiscard]] constexpr ArmorFlags value_or(ArmorFlags otherwise) const { return type_ == 9 ? as9_ : otherwise; }
  [[nodiscard]] constexpr Locomotor value_or(Locomotor otherwise) const { return type_ == 10 ? as10_ : otherwise; }
  [[nodiscard]] constexpr Powerup value_or(Powerup otherwise) const { return type_ == 11 ? as11_ : otherwise; }
  [[nodiscard]] constexpr Owners value_or(Owners otherwise) const { return type_ == 12 ? as12_ : otherwise; }
  [[nodiscard]] constexpr std::array<int, 2> value_or(std::array<int, 2> otherwise) const { return type_ == 13 ? as13_ : otherwise; }
  [[nodiscard]] constexpr std::array<int, 3> value_or(std::array<int, 3> otherwise) const { return type_ == 14 ? as14_ : otherwise; }
  [[nodiscard]] constexpr std::array<double, 3> value_or(std::array<double, 3> otherwise) const { return type_ == 15 ? as15_ : otherwise; }
  [[nodiscard]] constexpr List<int> value_or(List<int> otherwise) const { return type_ == 16 ? as16_ : otherwise; }
  [[nodiscard]] constexpr List<Text> value_or(List<Text> otherwise) const { return type_ == 17 ? as17_ : otherwise; }
  [[nodiscard]] constexpr Ref<ObjectType> value_or(Ref<ObjectType> otherwise) const { return type_ == 18 ? as18_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<ObjectType>> value_or(List<Ref<ObjectType>> otherwise) const { return type_ == 19 ? as19_ : otherwise; }
  [[nodiscard]] constexpr Ref<Weapon> value_or(Ref<Weapon> otherwise) const { return type_ == 20 ? as20_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<Weapon>> value_or(List<Ref<Weapon>> otherwise) const { return type_ == 21 ? as21_ : otherwise; }
  [[nodiscard]] constexpr Ref<Projectile> value_or(Ref<Projectile> otherwise) const { return type_ == 22 ? as22_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<Projectile>> value_or(List<Ref<Projectile>> otherwise) const { return type_ == 23 ? as23_ : otherwise; }
  [[nodiscard]] constexpr Ref<Warhead> value_or(Ref<Warhead> otherwise) const { return type_ == 24 ? as24_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<Warhead>> value_or(List<Ref<Warhead>> otherwise) const { return type_ == 25 ? as25_ : otherwise; }
  [[nodiscard]] constexpr Ref<Country> value_or(Ref<Country> otherwise) const { return type_ == 26 ? as26_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<Country>> value_or(List<Ref<Country>> otherwise) const { return type_ == 27 ? as27_ : otherwise; }
  [[nodiscard]] constexpr Ref<DifficultyLevel> value_or(Ref<DifficultyLevel> otherwise) const { return type_ == 28 ? as28_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<DifficultyLevel>> value_or(List<Ref<DifficultyLevel>> otherwise) const { return type_ == 29 ? as29_ : otherwise; }
  [[nodiscard]] constexpr Ref<LandType> value_or(Ref<LandType> otherwise) const { return type_ == 30 ? as30_ : otherwise; }
  [[nodiscard]] constexpr List<Ref<LandType>> value_or(List<Ref<LandType>> otherwise) const { return type_ == 31 ? as31_ : otherwise; }
  [[nodiscard]] constexpr Ref<ParticleSystem> value_or(Ref<ParticleSystem> otherwise) const { return type_ == 32 ? as32_ : otherwise; }
  [[nodiscard]] constexpr Ref<Particle> value_or(Ref<Particle> otherwise) const { return type_ == 33 ? as33_ : otherwise; }
  [[nodiscard]] constexpr std::uint32_t value_or(std::uint32_t otherwise) const { return type_ == 34 ? as34_ : otherwise; }

private:
  template <class Self, class Use>
  static constexpr void visit(Self& cell, Use& use) {
    switch (cell.type_) {
    case 0: use(cell.as0_); break;
    case 1: use(cell.as1_); break;
    case 2: use(cell.as2_); break;
    case 3: use(cell.as3_); break;
    case 4: use(cell.as4_); break;
    case 5: use(cell.as5_); break;
    case 6: use(cell.as6_); break;
    case 7: use(cell.as7_); break;
    case 8: use(cell.as8_); break;
    case 9: use(cell.as9_); break;
    case 10: use(cell.as10_); break;
    case 11: use(cell.as11_); break;
    case 12: use(cell.as12_); break;
    case 13: use(cell.as13_); break;
    case 14: use(cell.as14_); break;
    case 15: use(cell.as15_); break;
    case 16: use(cell.as16_); break;
    case 17: use(cell.as17_); break;
    case 18: use(cell.as18_); break;
    case 19: use(cell.as19_); break;
    case 20: use(cell.as20_); break;
    case 21: use(cell.as21_); break;
    case 22: use(cell.as22_); break;
    case 23: use(cell.as23_); break;
    case 24: use(cell.as24_); break;
    case 25: use(cell.as25_); break;
    case 26: use(cell.as26_); break;
    case 27: use(cell.as27_); break;
    case 28: use(cell.as28_); break;
    case 29: use(cell.as29_); break;
    case 30: use(cell.as30_); break;
    case 31: use(cell.as31_); break;
    case 32: use(cell.as32_); break;
    case 33: use(cell.as33_); break;
    default: use(cell.as34_); break;
    }
  }

  std::uint8_t type_;
  union {
    bool as0_;
    int as1_;
    double as2_;
    Text as3_;
    Armor as4_;
    SpeedType as5_;
    MovementZone as6_;
    Abilities as7_;
    Verses as8_;
    ArmorFlags as9_;
    Locomotor as10_;
    Powerup as11_;
    Owners as12_;
    std::array<int, 2> as13_;
    std::array<int, 3> as14_;
    std::array<double, 3> as15_;
    List<int> as16_;
    List<Text> as17_;
    Ref<ObjectType> as18_;
    List<Ref<ObjectType>> as19_;
    Ref<Weapon> as20_;
    List<Ref<Weapon>> as21_;
    Ref<Projectile> as22_;
    List<Ref<Projectile>> as23_;
    Ref<Warhead> as24_;
    List<Ref<Warhead>> as25_;
    Ref<Country> as26_;
    List<Ref<Country>> as27_;
    Ref<DifficultyLevel> as28_;
    List<Ref<DifficultyLevel>> as29_;
    Ref<LandType> as30_;
    List<Ref<LandType>> as31_;
    Ref<ParticleSystem> as32_;
    Ref<Particle> as33_;
    std::uint32_t as34_;
  };
};
// NOLINTEND(misc-no-recursion,modernize-use-default-member-init)

} // namespace tsrules

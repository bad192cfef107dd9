// What a vehicle's weight does to ice.
#pragma once

#include "../basics/compiler.hpp"
#include "../basics/enums.hpp"
#include "../basics/units.hpp"

#include <cstddef>
#include <initializer_list>

namespace tsrules {

enum class IceClass : std::uint8_t { light, medium, heavy };

/// Medium cracks intact ice, and heavy breaks it. Only vehicles are tested, so all else is light.
constexpr IceClass ice_class(const auto& rules, const auto& type) {
  if (type.kind != Kind::vehicle) [[unlikely]]
    return IceClass::light;
  if (type.weight >= rules.general.ice_breaking_weight) return IceClass::heavy;
  return type.weight >= rules.general.ice_cracking_weight ? IceClass::medium : IceClass::light;
}

enum class IceCell : std::uint8_t {
  intact,
  cracked,
  edge, ///< What a break leaves.
  water,
  land, ///< Anything else, shores too.
};

enum class Bridge : std::uint8_t { no, entering, on };

enum class IceOutcome : std::uint8_t {
  none,
  cracks, ///< This one cell cracks, and the vehicle carries on.
  breaks, ///< The four cells of `ice_block` open, and the vehicle sinks, stunned.
};

/// A vehicle's arrival in a cell.
struct Crossing {
  IceCell cell = IceCell::intact;
  Bridge bridge = Bridge::no;
  bool by_land = false;    ///< One of the other three cells of `ice_block` is land.
  bool ice_theater = true; ///< `IsIceGrowthEnabled`, which by default only the snow theater has.
};

namespace detail {

/// In bytes and bit operations, so that a batch of it vectorises.
constexpr IceOutcome ice_rule(IceClass weight, Crossing crossing) {
  const auto bit = [](bool condition) { return static_cast<std::uint8_t>(condition); };
  const auto medium = bit(weight == IceClass::medium);
  const int cracks =
      medium & bit(crossing.cell == IceCell::intact) & bit(crossing.bridge != Bridge::on);
  const int attempts = (medium & bit(crossing.cell == IceCell::cracked)) |
                       (bit(weight == IceClass::heavy) & bit(crossing.cell != IceCell::land));
  const int breaks = attempts & bit(crossing.bridge == Bridge::no) & bit(!crossing.by_land);
  return static_cast<IceOutcome>(cracks + breaks + breaks);
}

/// The rule's every answer, as one load is the quickest way to one of them.
inline constexpr struct IceTable {
  static constexpr unsigned rows = 5 * 4 * 2;

  IceOutcome outcomes[rows][4]{}; ///< By `row` and class.
  std::uint64_t rows_at_risk = 0; ///< A bit for each in which some class harms the ice.

  static constexpr std::size_t row(const Crossing& crossing) {
    const auto at = [](auto value) { return static_cast<std::size_t>(value); };
    return (at(crossing.cell) * 4 + at(crossing.bridge)) * 2 + at(crossing.by_land);
  }

  constexpr IceTable() {
    for (unsigned n = 0; n < rows; ++n) {
      const Crossing crossing{static_cast<IceCell>(n / 8), static_cast<Bridge>(n / 2 % 4),
                              n % 2 != 0};
      for (const IceClass weight : {IceClass::medium, IceClass::heavy}) {
        const IceOutcome outcome = ice_rule(weight, crossing);
        outcomes[n][static_cast<int>(weight)] = outcome;
        if (outcome != IceOutcome::none) rows_at_risk |= std::uint64_t{1} << n;
      }
    }
  }
} ice_table;

} // namespace detail

/// A break that fails, by land or entering a bridge, does not crack the ice instead.
constexpr IceOutcome ice_outcome(IceClass weight, const Crossing& crossing = {}) {
  if (!crossing.ice_theater) return IceOutcome::none;
  return detail::ice_table
      .outcomes[detail::IceTable::row(crossing)][static_cast<std::size_t>(weight)];
}

///     ice_outcome(game::rules, game::vehicle<"TANK">, {.cell = IceCell::cracked})
TSRULES_INLINE constexpr IceOutcome ice_outcome(const auto& rules, const auto& type,
                                                const Crossing& crossing = {})
  requires requires { type.weight; }
{
  // Most crossings need no look at the type.
  if ((detail::ice_table.rows_at_risk >> detail::IceTable::row(crossing) & 1) == 0)
    return IceOutcome::none;
  return ice_outcome(ice_class(rules, type), crossing);
}

struct CellOffset {
  int x;
  int y;

  friend constexpr bool operator==(CellOffset, CellOffset) = default;
};

/// A break covers two cells by two: from the vehicle's to the one at this offset.
constexpr CellOffset ice_block(Facing facing) {
  const int octant = (facing + 4096) / 8192 % 8;
  return {octant <= 4 ? 1 : -1, octant >= 2 && octant <= 6 ? 1 : -1};
}

enum class Fate : std::uint8_t { safe, sinks, removed };

/// What becomes of an object on a block that another vehicle breaks. Its weight plays no part.
constexpr Fate bystander_fate(const auto& type) {
  if (type.kind == Kind::building) return Fate::safe;
  if (type.kind != Kind::vehicle) return Fate::removed;
  const MovementZone zone = type.movement_zone;
  const bool swims = zone == MovementZone::amphibious || zone == MovementZone::amphibious_crusher ||
                     zone == MovementZone::amphibious_destroyer;
  return swims ? Fate::safe : Fate::sinks;
}

} // namespace tsrules

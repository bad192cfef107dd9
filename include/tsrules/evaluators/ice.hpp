// What a vehicle's weight does to ice.
#pragma once

#include "../basics/rules.hpp"
#include "../basics/units.hpp"

namespace tsrules {

enum class IceClass : std::uint8_t { light, medium, heavy };

constexpr std::string_view spelling(IceClass weight) {
  return weight == IceClass::light ? "light" : weight == IceClass::medium ? "medium" : "heavy";
}

/// Medium cracks intact ice, and heavy breaks it. Only vehicles are tested, so all else is light.
TSRULES_INLINE constexpr IceClass ice_class(const auto& rules, const auto& of) {
  const auto& type = detail::current(rules, of);
  if (type.kind != Kind::vehicle) return IceClass::light;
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

constexpr std::string_view spelling(IceOutcome outcome) {
  return outcome == IceOutcome::none ? "none" : outcome == IceOutcome::cracks ? "cracks" : "breaks";
}

/// A vehicle's arrival in a cell.
struct Crossing {
  IceCell cell = IceCell::intact;
  Bridge bridge = Bridge::no;
  bool by_land = false;    ///< One of the other three cells of `ice_block` is land.
  bool ice_theater = true; ///< `IsIceGrowthEnabled`, which by default only the snow theater has.
};

/// A break that fails, by land or entering a bridge, does not crack the ice instead.
TSRULES_INLINE constexpr IceOutcome ice_outcome(IceClass weight, const Crossing& crossing = {}) {
  // & and | in place of && and ||, and bytes in place of bools, let a batch of this vectorise.
  const auto is = [](bool condition) { return static_cast<std::uint8_t>(condition); };
  const int medium = is(weight == IceClass::medium) & is(crossing.ice_theater);
  const int heavy = is(weight == IceClass::heavy) & is(crossing.ice_theater);
  const int cracks =
      medium & is(crossing.cell == IceCell::intact) & is(crossing.bridge != Bridge::on);
  const int attempts = (medium & is(crossing.cell == IceCell::cracked)) |
                       (heavy & is(crossing.cell != IceCell::land));
  const int breaks = attempts & is(crossing.bridge == Bridge::no) & is(!crossing.by_land);
  return static_cast<IceOutcome>(cracks + breaks + breaks);
}

///     ice_outcome(game::rules, game::vehicle<"TANK">, {.cell = IceCell::cracked})
TSRULES_INLINE constexpr IceOutcome ice_outcome(const auto& rules, const auto& type,
                                                const Crossing& crossing = {})
  requires requires { type.weight; }
{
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

constexpr std::string_view spelling(Fate fate) {
  return fate == Fate::safe ? "safe" : fate == Fate::sinks ? "sinks" : "removed";
}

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

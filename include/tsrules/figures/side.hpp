// The circumstances that a figure is worked out for.
#pragma once

#include "../evaluators/targeting.hpp"

namespace tsrules {

/// By default a rookie in the `[Normal]` slot, as a human's are in a skirmish.
struct Side {
  Rank rank = Rank::rookie;
  Difficulty difficulty = Difficulty::normal; ///< The slot; see `difficulty_slot`.
  Ref<Country> country{};
  NotBool<double> crate = 1; ///< The multiplier of the crate that bears on the figure.
};

/// An option that the game's own rule settles unless it is given.
template <class Value>
struct Override {
  Value value{};
  bool given = false;

  constexpr Override() = default;
  constexpr Override(Value chosen) : value{chosen}, given{true} {}
};

/// How the attacker's random draws fall.
enum class Luck : std::uint8_t { average, best, worst };

struct Duel {
  Side attacker{};
  Side target{};
  Override<Slot> slot{}; ///< By default, the one that the engine would choose.
  bool prone = false;    ///< The target, if it is infantry.
  Luck luck = Luck::average;
  Override<Altitude> altitude{}; ///< The target's; by default its `usual_altitude`.
};

namespace detail {

constexpr House house_of(const auto& rules, const Side& side) {
  return side.country ? house(rules, *side.country, side.difficulty)
                      : house(rules, side.difficulty);
}

/// Why there is no figure, or the empty string.
using Reason = const char*;

/// How much can be said of a figure, from the most to the least.
enum class Certainty : std::uint8_t { exact, range, best_case };

/// All that a figure needs to know of a target, which may be a bare armor.
struct Body {
  Kind kind = no_kind;
  Armor armor = Armor::none;
  Altitude altitude = Altitude::ground;
  Abilities veteran_abilities{};
  Abilities elite_abilities{};
  int strength = 1;
  bool immune = false;
  bool cyborg = false;
  bool invisible = false;
  static constexpr bool type_immune = false;
  /// A figure is for the slot that takes the targets that a web does not.
  static constexpr bool is_web_immune = true;
};

constexpr Body body_of(const ObjectType& type, const Duel& duel) {
  return {type.kind,
          type.armor,
          duel.altitude.given ? duel.altitude.value : usual_altitude(type),
          type.veteran_abilities,
          type.elite_abilities,
          type.strength,
          type.immune,
          type.cyborg,
          type.invisible_in_game};
}

constexpr Body body_of(Armor armor, const Duel& duel) {
  return {duel.prone ? Kind::infantry : no_kind, armor, duel.altitude.value};
}

} // namespace detail
} // namespace tsrules

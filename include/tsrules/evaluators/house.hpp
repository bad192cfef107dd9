// A house's multipliers, from its country and its difficulty slot.
#pragma once

#include "../basics/real.hpp"
#include "../basics/rules.hpp"

namespace tsrules {

/// What each ability multiplies by.
struct Veterancy {
  double firepower = 2;
  double faster = 2;
  double stronger = 0.5;
  double rof = 0.5;
};

/// From the `Veteran...` bonuses of `[General]`.
TSRULES_INLINE constexpr Veterancy veterancy(const auto& general) {
  return {(Real(general.veteran_combat) + 1).value(), (Real(general.veteran_speed) + 1).value(),
          reciprocal(Real(general.veteran_armor) + 1).value(),
          reciprocal(Real(general.veteran_rof) + 1).value()};
}

/// An owner's multipliers, with the rule set's figures that evaluators apply alongside them.
struct House {
  double firepower = 1;
  double groundspeed = 1;
  double airspeed = 1; ///< Stored by the game, and never used in play.
  double armor = 1;
  double rof = 1; ///< Scales the delay, so more is slower.
  double cost = 1;
  double build_time = 1;

  Veterancy veteran{};
  int min_damage = 1;
  int max_damage = 1000;
  Profile profile = Profile::manual;
};

/// Who controls a house, in what game.
struct Player {
  Difficulty setting = Difficulty::normal; ///< What the person playing chose.
  bool human = true;
  int humans = 1; ///< In the whole game.
};

/// The section that a house takes its multipliers from. A computer's is the setting turned round.
constexpr Difficulty difficulty_slot(const auto& rules, Player player) {
  if (player.human) return rules.campaign ? player.setting : Difficulty::normal;
  const int slot = 2 - static_cast<int>(player.setting);
  const bool bonus = !rules.campaign && rules.ai.comp_easy_bonus && player.humans > 1 && slot > 0;
  return static_cast<Difficulty>(bonus ? slot - 1 : slot);
}

/// Every multiplier is 1, as for `Neutral` and `Special` outside a campaign.
TSRULES_INLINE constexpr House neutral_house(const auto& rules) {
  return {.veteran = veterancy(rules.general),
          .min_damage = rules.combat_damage.min_damage,
          .max_damage = rules.combat_damage.max_damage,
          .profile = rules.profile};
}

/// The house of a country in a difficulty slot. A campaign ignores the country.
TSRULES_INLINE constexpr House house(const auto& rules, const auto& country, Difficulty slot) {
  House result = neutral_house(rules);
  if constexpr (requires { std::string_view{country.id}; }) {
    if (!rules.campaign && (same_id(country.id, "Neutral") || same_id(country.id, "Special")))
      return result;
  }
  const auto& level = rules.difficulties[static_cast<std::size_t>(slot)];
  const Real bias = rules.general.game_speed_bias;
  const auto both = [&](Real of_country, Real of_level) {
    return rules.campaign ? of_level : of_country * of_level;
  };
  result.firepower = both(country.firepower, level.fire_power).value();
  result.groundspeed = (both(country.groundspeed, level.groundspeed) * bias).value();
  result.airspeed = (both(country.airspeed, level.airspeed) * bias).value();
  result.armor = both(country.armor, level.armor).value();
  result.rof = both(country.rof, level.rof).value();
  result.cost = both(country.cost, level.cost).value();
  result.build_time = (both(country.build_time, level.build_time) * bias).value();
  return result;
}

/// The house of a country that has no multipliers of its own.
TSRULES_INLINE constexpr House house(const auto& rules, Difficulty slot = Difficulty::normal) {
  return house(rules, House{}, slot);
}

} // namespace tsrules

// A house's multipliers, from its country and its difficulty slot.
#pragma once

#include "../basics/rounding.hpp"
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
template <class Number = Real>
TSRULES_INLINE constexpr Veterancy veterancy(const auto& general) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(general), veterancy<Chopped>(general));
  return {.firepower = (Number(general.veteran_combat) + 1).value(),
          .faster = (Number(general.veteran_speed) + 1).value(),
          .stronger = reciprocal(Number(general.veteran_armor) + 1).value(),
          .rof = reciprocal(Number(general.veteran_rof) + 1).value()};
}

/// An owner's multipliers, with the values of the rule set that evaluators apply alongside them.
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
  Profile profile{};
  bool vacant = false; ///< Marks a slot of `Houses` that was never filled.
};

/// Who controls a house, in what game.
struct Player {
  Difficulty setting = Difficulty::normal; ///< What the person playing chose.
  bool human = true;
  int humans = 1; ///< In the whole game.
};

/// The section that a house takes its multipliers from. A computer player gets the opposite slot:
/// on Hard, it plays with `[Easy]`.
constexpr Difficulty difficulty_slot(const auto& rules, Player player) {
  if (player.human) return rules.campaign ? player.setting : Difficulty::normal;
  const int slot = 2 - static_cast<int>(player.setting);
  const bool bonus = !rules.campaign && rules.ai.comp_easy_bonus && player.humans > 1 && slot > 0;
  return static_cast<Difficulty>(bonus ? slot - 1 : slot);
}

/// Every multiplier is 1, as for `Neutral` and `Special` outside a campaign.
template <class Number = Real>
TSRULES_INLINE constexpr House neutral_house(const auto& rules) {
  TSRULES_IF_TOWARD_ZERO(rules.profile, neutral_house<Chopped>(rules));
  return {.veteran = veterancy<Number>(rules.general),
          .min_damage = rules.combat_damage.min_damage,
          .max_damage = rules.combat_damage.max_damage,
          .profile = rules.profile};
}

/// The house of a country in a difficulty slot. A campaign ignores the country.
template <class Number = Real>
TSRULES_INLINE constexpr House house(const auto& rules, const auto& of, Difficulty slot) {
  TSRULES_IF_TOWARD_ZERO(rules.profile, house<Chopped>(rules, of, slot));
  const auto& country = detail::current(rules, of);
  House result = neutral_house<Number>(rules);
  if constexpr (requires { std::string_view{country.id}; }) {
    if (!rules.campaign && (same_id(country.id, "Neutral") || same_id(country.id, "Special")))
      return result;
  }
  const auto& level = rules.difficulties[static_cast<std::size_t>(slot)];
  const auto product = [&](Number of_country, Number of_level) {
    return (rules.campaign ? of_level : of_country * of_level).value();
  };
  const auto biased = [&](Number of_country, Number of_level) {
    const Number bias = rules.general.game_speed_bias;
    if (traits(rules.profile).bias_before_country) return product(of_country, of_level * bias);
    return (product(of_country, of_level) * bias).value();
  };
  result.firepower = product(country.firepower, level.fire_power);
  result.groundspeed = biased(country.groundspeed, level.groundspeed);
  result.airspeed = biased(country.airspeed, level.airspeed);
  result.armor = product(country.armor, level.armor);
  result.rof = product(country.rof, level.rof);
  result.cost = product(country.cost, level.cost);
  result.build_time = biased(country.build_time, level.build_time);
  return result;
}

/// The house of a country that has no multipliers of its own.
TSRULES_INLINE constexpr House house(const auto& rules, Difficulty slot = Difficulty::normal) {
  return house(rules, House{}, slot);
}

} // namespace tsrules

// Written from the schema by `./dev refresh`.
// The games that a rule set can follow. Code asks for a trait, never for a profile's name.
#pragma once

#include "compiler.hpp"

#include <cstdint>
#include <string_view>

// clang-format off
namespace tsrules {

enum class Profile : std::uint8_t {
  manual, ///< The OpenTS manual.
  opents, ///< Current OpenTS.
  original, ///< The 1999 executable, as CnCNet ships it.
  vinifera, ///< The 1999 executable with Vinifera.
};

struct ProfileTraits {
  const char* name;
  /// In plain words.
  const char* game;
  /// Every operation on reals rounds toward zero, with a 14-bit square root.
  bool toward_zero;
  /// `BurstDelay0` follows the second shot of a burst, and not the first.
  bool late_burst_delays;
  /// An unguided shot flies at `engine_speed`, and not at the written speed.
  bool ballistic_speeds;
  /// `GameSpeedBias` is multiplied in before the country's value.
  bool bias_before_country;
  /// An armor crate adds its amount to 1.
  bool armor_crate_adds;
  /// A burst that loses its target starts over after a delay.
  bool lost_target_resets_burst;
  /// A limpet's share is a quotient, and its product a binary32.
  bool limpet_in_binary32;
  /// The rules can add armors, and `Organic` confines infantry to infantry.
  bool named_armors;
  /// Warheads have kind modifiers, `CellSpread` and their own `MinDamage`.
  bool warhead_falloff;
  /// A railgun's `AmbientDamage` is scaled by house and crate.
  bool railgun_takes_firepower;
  /// Each aircraft has its own `ReloadRate` and `CurleyShuffle`.
  bool aircraft_own_timing;
};

inline constexpr ProfileTraits profile_traits[] = {
  {
    .name = "manual",
    .game = "the OpenTS manual",
    .toward_zero = false,
    .late_burst_delays = true,
    .ballistic_speeds = false,
    .bias_before_country = false,
    .armor_crate_adds = false,
    .lost_target_resets_burst = true,
    .limpet_in_binary32 = true,
    .named_armors = false,
    .warhead_falloff = false,
    .railgun_takes_firepower = false,
    .aircraft_own_timing = false,
  },
  {
    .name = "opents",
    .game = "current OpenTS",
    .toward_zero = false,
    .late_burst_delays = false,
    .ballistic_speeds = true,
    .bias_before_country = false,
    .armor_crate_adds = false,
    .lost_target_resets_burst = true,
    .limpet_in_binary32 = true,
    .named_armors = false,
    .warhead_falloff = false,
    .railgun_takes_firepower = false,
    .aircraft_own_timing = false,
  },
  {
    .name = "original",
    .game = "the 1999 executable, as CnCNet ships it",
    .toward_zero = true,
    .late_burst_delays = false,
    .ballistic_speeds = true,
    .bias_before_country = true,
    .armor_crate_adds = true,
    .lost_target_resets_burst = false,
    .limpet_in_binary32 = false,
    .named_armors = false,
    .warhead_falloff = false,
    .railgun_takes_firepower = false,
    .aircraft_own_timing = false,
  },
  {
    .name = "vinifera",
    .game = "the 1999 executable with Vinifera",
    .toward_zero = true,
    .late_burst_delays = false,
    .ballistic_speeds = true,
    .bias_before_country = true,
    .armor_crate_adds = true,
    .lost_target_resets_burst = false,
    .limpet_in_binary32 = false,
    .named_armors = true,
    .warhead_falloff = true,
    .railgun_takes_firepower = true,
    .aircraft_own_timing = true,
  },
};

TSRULES_INLINE constexpr const ProfileTraits& traits(Profile profile) {
  return profile_traits[static_cast<int>(profile)];
}

constexpr std::string_view spelling(Profile profile) { return traits(profile).name; }

} // namespace tsrules

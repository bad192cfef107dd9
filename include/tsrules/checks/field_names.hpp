// Written from the schema by `./dev refresh`.
// What the text of a check can tell about a field from its name alone.
#pragma once

#include <string_view>

// clang-format off
namespace tsrules::detail {

/// Those that are reals in every record that has them.
inline constexpr std::string_view real_fields =
    " acceleration_factor aircraft_modifier airspeed amphibious"
    " armor build_speed build_time building_modifier"
    " cell_spread condition_yellow creep deacceleration_factor"
    " fire_power firepower float_ foot"
    " game_speed_bias groundspeed hover ice_breaking_weight"
    " ice_cracking_weight ice_growth_rate infantry_modifier jumpjet_acceleration"
    " min_production_speed multiple_factory particles_per_coord percent_at_max"
    " prone_damage rate reload_rate repair_rate"
    " self_heal_cap self_heal_rate self_healing_cap self_healing_rate"
    " track tracked_downhill tracked_uphill vehicle_modifier"
    " verses veteran_armor veteran_cap veteran_combat"
    " veteran_ratio veteran_rof veteran_sight veteran_speed"
    " wall_build_speed_coefficient weight wheel wheeled_downhill"
    " wheeled_uphill winged ";

/// Those that are written in cells and stored in leptons.
inline constexpr std::string_view lepton_fields =
    " ballistic_scatter minimum_range range ";

} // namespace tsrules::detail

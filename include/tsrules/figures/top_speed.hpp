// How fast is this unit?
#pragma once

#include "../evaluators/flight.hpp"
#include "../evaluators/speed.hpp"
#include "figure.hpp"
#include "side.hpp"

namespace tsrules {

/// Leptons a frame at full throttle, by the type's locomotor. For a hover unit it leaves out the
/// locomotor's own ramp, and for a tunnelling one it is the speed above ground.
constexpr Figure top_speed(const auto& rules, const Mover auto& type, const Side& side = {}) {
  if (type.kind == Kind::building) return 0;
  const Locomotor locomotor = type.locomotor;
  if (locomotor == Locomotor::fly) return air_speed(type);
  if (locomotor == Locomotor::jumpjet) return rules.jumpjet_controls.speed;
  if (locomotor == Locomotor::teleport) return Figure::missing("undefined: it teleports");
  if (locomotor == Locomotor::drop_pod) return Figure::missing("not modelled: it is a drop pod");
  if (locomotor == Locomotor::levitate) return Figure::missing("not modelled: it levitates");
  if (locomotor != Locomotor::drive && locomotor != Locomotor::walk &&
      locomotor != Locomotor::mech && locomotor != Locomotor::hover &&
      locomotor != Locomotor::tunnel)
    return Figure::missing("undefined: its locomotor is unknown");
  return ground_speed(type, detail::house_of(rules, side),
                      {.rank = side.rank, .crate = side.crate});
}

///     cells_per_second(top_speed(game::rules, unit))
constexpr Figure cells_per_second(Figure leptons_per_frame) {
  return leptons_per_frame * frames_per_second / leptons_per_cell;
}

constexpr Figure cells(Figure leptons) { return leptons / leptons_per_cell; }
constexpr Figure seconds(Figure frames) { return frames / frames_per_second; }

} // namespace tsrules

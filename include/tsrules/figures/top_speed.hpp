// How fast is this unit?
#pragma once

#include "../evaluators/drive.hpp"
#include "../evaluators/flight.hpp"
#include "figure.hpp"
#include "side.hpp"

namespace tsrules {

/// Leptons a frame at full throttle, by the type's locomotor. For a hover unit it leaves out the
/// locomotor's own ramp, and for a tunnelling one it is the speed above ground.
constexpr Figure top_speed(const Rules& rules, const auto& of, const Side& side = {}) {
  const auto& type = detail::current<Rules, ObjectType>(rules, of);
  if (type.kind == Kind::building) return 0;
  const Locomotor locomotor = type.locomotor;
  if (locomotor == Locomotor::fly) return air_speed(type);
  if (locomotor == Locomotor::jumpjet) return jumpjet_controls(rules, type).speed;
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

/// Leptons a frame over some terrain, which slows only what drives.
constexpr Figure speed_on(const Rules& rules, const auto& of, const Terrain& terrain,
                          const Side& side = {}) {
  const auto& type = detail::current<Rules, ObjectType>(rules, of);
  if (type.kind == Kind::building || type.locomotor != Locomotor::drive)
    return top_speed(rules, type, side);
  if (land_figure(rules.lands[terrain.land], type.speed_type) == 0 && terrain.level_gap == 0)
    return Figure::missing("undefined: it cannot enter that terrain");
  return drive_speed(rules, type, detail::house_of(rules, side), terrain,
                     {.rank = side.rank, .crate = side.crate});
}

} // namespace tsrules

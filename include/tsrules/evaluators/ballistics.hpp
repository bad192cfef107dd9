// The one formula that loading needs. The generator has it too, in `loading/ballistics.py`.
#pragma once

#include "../basics/functions.hpp"

namespace tsrules {

/// What the engine makes the speed of a weapon whose projectile has `ROT` 0. It is 0 if the range
/// or the gravity is negative.
template <class Number = Real>
TSRULES_INLINE constexpr int ballistic_speed(int range, int gravity, bool floater,
                                             Profile profile = {}) {
  TSRULES_IF_TOWARD_ZERO(profile, ballistic_speed<Chopped>(range, gravity, floater));
  const Number pull = floater ? Number(gravity) * 0.5 : Number(gravity);
  return truncate(square_root(range * pull * 1.2));
}

} // namespace tsrules

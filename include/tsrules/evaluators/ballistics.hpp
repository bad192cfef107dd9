// The one formula that loading needs, which generated headers call.
#pragma once

#include "../basics/functions.hpp"

namespace tsrules {

/// What the engine makes the speed of a weapon whose projectile has `ROT` 0. 0 if the range or the
/// gravity is negative.
TSRULES_INLINE constexpr int ballistic_speed(int range, int gravity, bool floater) {
  const Real pull = Real(gravity) * (floater ? 0.5 : 1);
  return truncate(square_root(range * pull * 1.2));
}

/// Each is a constant expression of its own, which keeps a long table within the step limits.
template <int range, int gravity, bool floater>
inline constexpr int ballistic = ballistic_speed(range, gravity, floater);

} // namespace tsrules

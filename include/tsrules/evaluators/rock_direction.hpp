// Which objects a blast rocks, and which way.
#pragma once

#include "../basics/functions.hpp"
#include "rocking.hpp"

namespace tsrules {

struct Blast {
  float force = 0; ///< From `rock_force`.
  Position at{};
  bool credited = false;  ///< Whether an object is credited with the blast...
  Position credited_at{}; ///< ...and if so, where it is.
};

struct Rocking {
  bool reached = false;
  float distance = 0;
  float size = 0;
  /// If not, the object keeps the rates that it had.
  bool applied = false;
  float forward = 0;  ///< Radians a frame; positive for a blast astern.
  float sideways = 0; ///< Radians a frame; positive for a blast on the left.
};

/// A blast reaches 7 by 7 cells, at any height. Bridges are left to the caller.
constexpr bool rock_reaches(const Blast& blast, Position object) {
  return blast.force != 0 && within_cells(3, blast.at, object);
}

namespace detail {

struct Vector {
  Real x;
  Real y;
  Real z;
};

constexpr Vector between(Position from, Position to) {
  return {Real(to.x) - from.x, Real(to.y) - from.y, Real(to.z) - from.z};
}

constexpr float length(Vector v) {
  return single(square_root(single(v.x * v.x + v.y * v.y + v.z * v.z)));
}

/// From the object to where the blast counts as coming from. In the blast's own cell, that is about
/// 10 leptons toward the credited object.
constexpr Vector toward_origin(const Blast& blast, Position object) {
  if (!blast.credited || !within_cells(0, blast.at, object)) return between(object, blast.at);
  const Vector e = between(object, blast.credited_at);
  const auto square = [](Real a) { return Real(single(a * a)); };
  const Real m = square_root(single(Real(single(square(e.x) + square(e.y))) + square(e.z)));
  if (m == 0) return e;
  const auto step = [&](Real a) { return truncated(single(Real(single(a / m)) * 10)); };
  return {step(e.x), step(e.y), step(e.z)};
}

constexpr bool differ(Real a, Real b) { return a - b > 0.0002 || b - a > 0.0002; }

} // namespace detail

/// All that a blast does to the rocking of one object. From ahead or behind, it has half the effect
/// that it has from the side.
constexpr Rocking rock(const Rockable auto& type, Position object, Facing facing,
                       const Blast& blast) {
  if (!rock_reaches(blast, object)) return {};
  const detail::Vector origin = detail::toward_origin(blast, object);
  const Real east = 0 - origin.x; // away from the blast, with y now growing north
  const Real north = origin.y;
  const float distance = detail::length(origin);
  const float size = rock_size(type, blast.force, distance);
  if (size == 0 || distance == 0) return {.reached = true, .distance = distance, .size = size};

  const Real flat = detail::length({east, north, 0});
  const Real x = flat == 0 ? 0 : single(east / flat);
  const Real y = flat == 0 ? 0 : single(north / flat);
  const SineCosine heading = sine_cosine(facing);
  const Real sine = heading.sine;
  const Real cosine = heading.cosine;
  const Real along = single(x * cosine + y * sine);
  Real across = detail::length({0, 0, single(x * sine - y * cosine)});
  // The engine loses the sign, and recovers it by rotating back.
  if (detail::differ(cosine * along - sine * across, x) ||
      detail::differ(cosine * across + sine * along, y))
    across = -across;
  return {true, distance, size, true, single(along * size / 2), single(-(across * size))};
}

} // namespace tsrules

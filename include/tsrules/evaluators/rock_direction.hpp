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

/// Differences of positions, which are exact.
struct Vector {
  double x;
  double y;
  double z;
};

constexpr Vector between(Position from, Position to) {
  return {(Real(to.x) - from.x).value(), (Real(to.y) - from.y).value(),
          (Real(to.z) - from.z).value()};
}

/// OpenTS does this sum in binary32, and the 1999 executable in binary64.
template <class Number>
constexpr Number narrowed_in_opents(Number x) {
  return std::is_same_v<Number, Real> ? Number(single(x)) : x;
}

template <class Number>
constexpr float length(Number x, Number y, Number z) {
  return single(square_root(narrowed_in_opents(x * x + y * y + z * z)));
}

/// From the object to where the blast counts as coming from. In the blast's own cell, that is about
/// 10 leptons toward the credited object.
template <class Number>
constexpr Vector toward_origin(const Blast& blast, Position object) {
  if (!blast.credited || !within_cells(0, blast.at, object)) return between(object, blast.at);
  const Vector e = between(object, blast.credited_at);
  const auto square = [](Number a) { return narrowed_in_opents(a * a); };
  const Number m =
      square_root(narrowed_in_opents(narrowed_in_opents(square(e.x) + square(e.y)) + square(e.z)));
  if (m == 0) return e;
  const auto step = [&](Number a) -> double {
    return truncate(Real{single(Number(single(a / m)) * 10)});
  };
  return {step(e.x), step(e.y), step(e.z)};
}

template <class Number>
constexpr bool differ(Number a, Number b) {
  return a - b > 0.0002 || b - a > 0.0002;
}

} // namespace detail

/// All that a blast does to the rocking of one object. From ahead or behind, it has half the effect
/// that it has from the side.
template <class Number = Real>
constexpr Rocking rock(const Rockable auto& type, Position object, Facing facing,
                       const Blast& blast) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(type), rock<Chopped>(type, object, facing, blast));
  if (!rock_reaches(blast, object)) return {};
  const detail::Vector origin = detail::toward_origin<Number>(blast, object);
  const Number east = 0 - Number(origin.x); // away from the blast, with y now growing north
  const Number north = origin.y;
  const float distance = detail::length<Number>(east, north, origin.z);
  const float size = rock_size(type, blast.force, distance);
  if (size == 0 || distance == 0) return {.reached = true, .distance = distance, .size = size};

  const Number flat = detail::length<Number>(east, north, 0);
  const Number x = flat == 0 ? 0 : single(east / flat);
  const Number y = flat == 0 ? 0 : single(north / flat);
  const SineCosine heading = sine_cosine(facing, detail::profile_of(type));
  const Number sine = heading.sine;
  const Number cosine = heading.cosine;
  const Number along = single(x * cosine + y * sine);
  Number across = detail::length<Number>(0, 0, detail::narrowed_in_opents(x * sine - y * cosine));
  // The engine loses the sign, and recovers it by rotating back.
  if (detail::differ(cosine * along - sine * across, x) ||
      detail::differ(cosine * across + sine * along, y))
    across = -across;
  return {true, distance, size, true, single(along * size * 0.5), single(-(across * size))};
}

} // namespace tsrules

// How far a target is from a blast, and whether the blast reaches it.
#pragma once

#include "../basics/functions.hpp"
#include "damage.hpp"

namespace tsrules {

/// Where a target is when a blast goes off.
struct Exposure {
  Position at{};
  bool flying = false;
  bool alone_in_blast_cell = false; ///< Structures.
  bool blast_on_ground = false;     ///< In Vinifera, such a blast spares what flies.
};

namespace detail {

TSRULES_INLINE constexpr std::int64_t height_gap(Position a, Position b) {
  return max(std::int64_t{a.z} - b.z, std::int64_t{b.z} - a.z);
}

/// A height gap of under 104 leptons counts as none.
TSRULES_INLINE constexpr int distance_from_blast(Position blast, Position target, Profile profile) {
  if (height_gap(blast, target) < 104) target.z = blast.z;
  return distance_between(blast, target, profile);
}

/// An aircraft counts as half as far off. In Vinifera, it must be flying for that.
TSRULES_INLINE constexpr int falloff_distance(int leptons, Kind kind, bool flying,
                                              Profile profile) {
  const bool halved = kind == Kind::aircraft && (flying || !traits(profile).warhead_falloff);
  return halved ? leptons / 2 : leptons;
}

/// Whether a blast so many leptons off is near enough, leaving aside which cells they are in.
TSRULES_INLINE constexpr bool near_enough(int leptons, const auto& warhead, Kind kind, bool flying,
                                          Profile profile) {
  const int distance = falloff_distance(leptons, kind, flying, profile);
  if (warhead.cell_spread >= 0) return distance <= cell_spread_reach(warhead);
  if (flying) return leptons < 256;
  return distance < (traits(profile).warhead_falloff ? 385 : 384);
}

} // namespace detail

/// Where a shot that lands here goes off: in Vinifera, perhaps at the centre of the cell.
constexpr Position blast_position(const auto& warhead, Position landed) {
  if (!detail::with_vinifera_keys(warhead).snap_to_cell_center) return landed;
  const auto centre = [](int leptons) { return cell_of(leptons) * leptons_per_cell + 128; };
  return {centre(landed.x), centre(landed.y), landed.z};
}

/// The distance by which a hit falls off.
TSRULES_INLINE constexpr int blast_distance(Position blast, const auto& target,
                                            const Exposure& exposure) {
  const Profile profile = detail::profile_of(target);
  if (target.kind == Kind::building && exposure.alone_in_blast_cell) {
    const std::int64_t gap = detail::height_gap(blast, exposure.at);
    return traits(profile).warhead_falloff && gap >= 208 ? static_cast<int>(min(gap, never)) : 0;
  }
  const int leptons = detail::distance_from_blast(blast, exposure.at, profile);
  return detail::falloff_distance(leptons, target.kind, exposure.flying, profile);
}

/// Whether a blast hits the target at all. `dealt_damage` does not test this.
TSRULES_INLINE constexpr bool blast_reaches(Position blast, const auto& target,
                                            const Exposure& exposure, const auto& warhead) {
  const Profile profile = detail::profile_of(target);
  const auto& keys = detail::with_vinifera_keys(warhead);
  const bool is_alone =
      target.kind == Kind::building && exposure.alone_in_blast_cell && !exposure.flying;
  const int leptons = is_alone ? blast_distance(blast, target, exposure)
                               : detail::distance_from_blast(blast, exposure.at, profile);
  if (leptons == out_of_range) return false;
  if (!detail::near_enough(leptons, keys, target.kind, exposure.flying, profile)) return false;
  if (exposure.flying)
    return !traits(profile).warhead_falloff || !exposure.blast_on_ground || keys.volumetric;
  const int cells =
      keys.cell_spread < 0 ? 1 : steps_to_cover(detail::cell_spread_reach(keys), leptons_per_cell);
  return is_alone || detail::falloff_distance(leptons, target.kind, false, profile) == 0 ||
         within_cells(cells, blast, exposure.at);
}

/// The same in a profile where the warhead makes no difference to the reach.
TSRULES_INLINE constexpr bool blast_reaches(Position blast, const auto& target,
                                            const Exposure& exposure) {
  if (traits(detail::profile_of(target)).warhead_falloff)
    detail::stop("in this profile, blast_reaches needs the warhead as its last argument");
  return blast_reaches(blast, target, exposure, detail::plain_warhead);
}

} // namespace tsrules

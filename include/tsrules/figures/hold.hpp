// How long a railgun's trail, a spray of sparks or a sonic wave shuts both weapon slots.
#pragma once

#include "side.hpp"

namespace tsrules::detail {

/// In frames.
struct Hold {
  std::int64_t shortest = 0;
  std::int64_t longest = 0;
  bool is_raised = false;
  /// Only `shortest` is known.
  bool is_open = false;
  Reason reason = "";
};

inline constexpr int sonic_wave_frames = 101;

/// Frames until the last spark has fallen, from a muzzle at most 512 leptons up.
constexpr int spark_fall(const Particle& spark, int gravity) {
  const auto size = [](double velocity) { return max(velocity, -velocity); };
  const Real rise = Real{size(spark.x_velocity)} + size(spark.y_velocity) +
                    size(spark.z_velocity_range) + size(spark.min_z_velocity);
  return first_where(0, never,
                     [&](int n) { return Real(gravity) * n * (Real(n) + 3) / 2 > rise * n + 512; });
}

constexpr Hold particle_hold(const Rules& rules, const Weapon& weapon) {
  if (!weapon.attached_particle_system)
    return {.reason = weapon.is_railgun ? "not modelled: it is a railgun"
                                        : "not modelled: its sparks have no particle system"};
  const ParticleSystem& system = *weapon.attached_particle_system;
  const Ref<Particle> particle = system.holds_what;
  if (same_id(system.behaves_like, "Railgun")) {
    if (system.particles_per_coord <= 0) return {1, 1, true};
    if (particle && particle->max_ec >= 1) {
      const std::int64_t life = particle->max_ec;
      return same_id(particle->behaves_like, "Railgun") ? Hold{life, life + 9, true}
                                                        : Hold{1, 2 * life - 1, true};
    }
  }
  const std::int64_t frames = system.spark_spawn_frames;
  const int gravity = rules.audio_visual.gravity;
  if (same_id(system.behaves_like, "Spark") && frames >= 1 && gravity >= 1 && particle &&
      same_id(particle->behaves_like, "Spark"))
    return {frames, frames - 1 + spark_fall(*particle, gravity), true};
  if (!particle || particle->damage == 0) return {1, 1, true, true};
  return {.reason = "not modelled: its particles do harm of their own"};
}

/// Of several holds, the longest counts at each end.
constexpr Hold longer_of(const Hold& a, const Hold& b) {
  return {max(a.shortest, b.shortest), max(a.longest, b.longest), a.is_raised || b.is_raised,
          a.is_open || b.is_open, *a.reason != '\0' ? a.reason : b.reason};
}

constexpr Hold hold_of(const Rules& rules, const Weapon& weapon) {
  if (weapon.use_fire_particles) return {.reason = "not modelled: its flames do the harm"};
  Hold hold;
  if (weapon.is_sonic) hold = {sonic_wave_frames, sonic_wave_frames, true};
  if (weapon.is_railgun || weapon.use_spark_particles)
    hold = longer_of(hold, particle_hold(rules, weapon));
  return hold;
}

} // namespace tsrules::detail

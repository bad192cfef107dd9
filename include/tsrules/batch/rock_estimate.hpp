// Rocking without its division, which would take most of a batch's time.
//
// A product with the weight's reciprocal is a few units in the last place off the quotient. Both
// round to the same float, unless they lie next to a point half way between two. That is rare and
// easy to see, and the caller then divides.
#pragma once

#include "../evaluators/rocking.hpp"
#include "blocks.hpp"

namespace tsrules::detail {

/// A reciprocal is this over the weight. The five roundings that differ between an estimate and the
/// quotient cannot undo its excess, so the estimate is the larger, by under `estimate_excess`
/// units.
inline constexpr double just_over_one = 1 + 0x1p-50;
inline constexpr int estimate_excess = 16;

#ifdef TSRULES_CAN_TARGET_AVX2
/// Fills whole blocks of `sizes`, up to the first that holds a doubtful estimate. Returns how many
/// sizes it has settled. It must follow `voxel_rock`.
[[gnu::target("avx2,fma")]] inline std::size_t
estimate_rock_sizes(const double* lightness, const float* force, const float* distance,
                    float* sizes, std::size_t count) {
  using Doubles [[gnu::vector_size(32)]] = double;
  using Floats [[gnu::vector_size(32), gnu::aligned(4)]] = float;
  using Bits [[gnu::vector_size(32)]] = std::int32_t;
  constexpr int low_words = 0b10'00'10'00;
  constexpr int at_least = 0x1D;
  // A float drops the low 29 bits of a double. Shifted to the top, half way is the least int.
  constexpr int shift = 3;

  std::size_t first = 0;
  for (; count - first >= block_size; first += block_size) {
    Bits least_dropped{};
#pragma GCC unroll 16
    for (std::size_t group = 0; group < block_size / 8; ++group) {
      const std::size_t at = first + group * 8;
      Doubles halves[2];
#pragma GCC unroll 2
      for (std::size_t half = 0; half < 2; ++half) {
        const double* const l = lightness + at + half * 4;
        const float* const f = force + at + half * 4;
        const float* const d = distance + at + half * 4;
        const Doubles reach =
            __builtin_ia32_vfmaddpd256(Doubles{d[0], d[1], d[2], d[3]}, Doubles{} + rock_per_lepton,
                                       Doubles{} + rock_at_blast);
        halves[half] = reach * (Doubles{f[0], f[1], f[2], f[3]} * Doubles{l[0], l[1], l[2], l[3]});
      }
      const auto& [a, b] = halves;
      const Bits dropped = Bits(__builtin_ia32_shufps256(Floats(a), Floats(b), low_words)) << shift;
      least_dropped = dropped < least_dropped ? dropped : least_dropped;

      const Floats size{float(a[0]), float(a[1]), float(a[2]), float(a[3]),
                        float(b[0]), float(b[1]), float(b[2]), float(b[3])};
      const Floats rocks = __builtin_ia32_cmpps256(size, Floats{} + least_rock, at_least);
      const Floats capped = __builtin_ia32_minps256(size, Floats{} + rock_cap);
      *reinterpret_cast<Floats*>(sizes + at) = Floats(Bits(capped) & Bits(rocks));
    }
    const Bits doubts = least_dropped < INT32_MIN + (estimate_excess << shift);
    if (__builtin_ia32_movmskps256(Floats(doubts)) != 0) break;
  }
  return first;
}
#endif

} // namespace tsrules::detail

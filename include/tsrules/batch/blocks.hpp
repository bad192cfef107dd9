// The loop that every batch call shares.
#pragma once

#include "../basics/stop.hpp"

#include <cstddef>
#include <cstdint>
#include <type_traits>

// Not on Windows, where g++ misaligns the stack for AVX.
#if defined(TSRULES_X86_64) && !defined(_WIN32) && !defined(__AVX2__)
#define TSRULES_DISPATCH_AVX2
#endif

#ifdef TSRULES_GNU_EXTENSIONS
#define TSRULES_FLATTEN [[gnu::flatten]]
#else
#define TSRULES_FLATTEN
#endif

// For a loop whose results do not overlap its inputs. clang tests that by itself.
#if defined(TSRULES_GNU_EXTENSIONS) && !defined(__clang__)
#define TSRULES_INDEPENDENT _Pragma("GCC ivdep")
#else
#define TSRULES_INDEPENDENT
#endif

namespace tsrules::detail {

/// Loops of a fixed length over local arrays are vectorised even at -O2. Small blocks take the
/// rest.
inline constexpr std::size_t block_size = 128;
inline constexpr std::size_t small_block_size = 16;

TSRULES_FLATTEN void run_blocks(std::size_t count, auto block) {
  std::size_t first = 0;
  for (; count - first >= block_size; first += block_size)
    block(first, std::integral_constant<std::size_t, block_size>{});
  if (count - first >= block_size / 2) {
    block(first, std::integral_constant<std::size_t, block_size / 2>{});
    first += block_size / 2;
  }
  for (; count - first >= small_block_size; first += small_block_size)
    block(first, std::integral_constant<std::size_t, small_block_size>{});
  if (first < count) block(first, (count - first) % small_block_size);
}

#ifdef TSRULES_DISPATCH_AVX2
[[gnu::target("avx2")]] TSRULES_FLATTEN void run_blocks_with_avx2(std::size_t count, auto block) {
  run_blocks(count, block);
}
#endif

/// Calls `block(first, length)` over `results`. Stops if an input is of another length.
void for_each_block(const auto& results, auto block, const auto&... inputs) {
  if (((inputs.size() != results.size()) || ...)) stop("the spans of a batch differ in length");
#ifdef TSRULES_DISPATCH_AVX2
  if (__builtin_cpu_supports("avx2")) return run_blocks_with_avx2(results.size(), block);
#endif
  run_blocks(results.size(), block);
}

} // namespace tsrules::detail

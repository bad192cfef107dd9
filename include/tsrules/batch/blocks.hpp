// The loop that every batch call shares.
#pragma once

#include "../basics/compiler.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>

// Not on Windows, where g++ misaligns the stack for AVX.
#if defined(TSRULES_GNU_EXTENSIONS) && defined(__x86_64__) && !defined(__AVX2__) && !defined(_WIN32)
#define TSRULES_DISPATCH_AVX2
#endif

#ifdef TSRULES_GNU_EXTENSIONS
#define TSRULES_FLATTEN [[gnu::flatten]]
#define TSRULES_UNROLL _Pragma("GCC unroll 8")
#else
#define TSRULES_FLATTEN
#define TSRULES_UNROLL
#endif

namespace tsrules::detail {

/// Loops of this fixed length over local arrays are vectorised even at -O2.
inline constexpr std::size_t block_size = 64;

/// Calls `use(i, cell)` for each position in a table of int rows, counting on across the rows.
TSRULES_INLINE inline void look_up(const void* rows, const std::uint32_t* positions,
                                   std::size_t length, auto use) {
  TSRULES_UNROLL
  for (std::size_t i = 0; i < length; ++i) {
    int cell = 0;
    std::memcpy(&cell, static_cast<const char*>(rows) + positions[i] * sizeof cell, sizeof cell);
    use(i, cell);
  }
}

TSRULES_FLATTEN void run_blocks(std::size_t count, auto block) {
  std::size_t first = 0;
  for (; count - first >= block_size; first += block_size)
    block(first, std::integral_constant<std::size_t, block_size>{});
  if (first < count) block(first, (count - first) % block_size);
}

#ifdef TSRULES_DISPATCH_AVX2
[[gnu::target("avx2")]] TSRULES_FLATTEN void run_blocks_with_avx2(std::size_t count, auto block) {
  run_blocks(count, block);
}
#endif

/// Calls `block(first, length)` over `results`. Aborts if an input is of another length.
void for_each_block(const auto& results, auto block, const auto&... inputs) {
  if (((inputs.size() != results.size()) || ...)) std::abort();
#ifdef TSRULES_DISPATCH_AVX2
  if (__builtin_cpu_supports("avx2")) return run_blocks_with_avx2(results.size(), block);
#endif
  run_blocks(results.size(), block);
}

} // namespace tsrules::detail

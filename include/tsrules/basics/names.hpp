// From an ID, in any letter case, to its index: a perfect hash that the generator builds.
#pragma once

#include "compiler.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tsrules {

/// The game cuts an ID to this many bytes, and a longer name matches nothing.
inline constexpr std::size_t longest_id = 24;

/// A name in lower case, packed so that it compares in a few words.
struct NameKey {
  std::uint64_t low;
  std::uint64_t high;
  std::uint64_t size;
  std::uint64_t middle;

  /// Overlapping loads cover any length with no loop, and without reading past the name.
  TSRULES_INLINE static constexpr NameKey of(std::string_view name) {
    const char* const text = name.data();
    const std::size_t size = name.size();
    if (size - 4 <= 12) [[likely]] {
      const char* const last = text + size - 4;
      const std::size_t step = size / 8 * 4;
      return {lower(load(text, text + step)), lower(load(last, last - step)), size, 0};
    }
    if (size > longest_id) return {0, 0, size, 0};
    if (size > 16) {
      return {lower(load(text, text + 4)), lower(load(text + size - 8, text + size - 4)), size,
              lower(load(text + 8, text + 12))};
    }
    if (size == 0) return {0, 0, longest_id + 1, 0};
    return {lower(byte(text) | byte(text + size / 2) << 8 | byte(text + size - 1) << 16), 0, size,
            0};
  }

  friend constexpr bool operator==(const NameKey& a, const NameKey& b) {
    return ((a.low ^ b.low) | (a.high ^ b.high) | (a.size ^ b.size) | (a.middle ^ b.middle)) == 0;
  }

private:
  static constexpr std::uint32_t byte(const char* at) { return static_cast<unsigned char>(*at); }

  /// Compilers turn each half into one load.
  TSRULES_INLINE static constexpr std::uint64_t load(const char* low, const char* high) {
    const auto half = [](const char* at) {
      return byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24;
    };
    return half(low) | std::uint64_t{half(high)} << 32;
  }

  /// Lower-cases the ASCII letters among eight bytes at once.
  static constexpr std::uint64_t lower(std::uint64_t bytes) {
    constexpr std::uint64_t each = 0x0101010101010101;
    const std::uint64_t ascii = bytes & each * 0x7F;
    const std::uint64_t from_a = ascii + each * (0x80 - 'A');
    const std::uint64_t past_z = ascii + each * (0x7F - 'Z');
    return bytes | (from_a & ~(past_z | bytes) & each * 0x80) >> 2;
  }
};

/// Hash and displace. It must hash as `header/name_index.py` does.
struct NameIndex {
  const NameKey* keys;
  const std::uint16_t* displacements;
  const std::uint16_t* slots;
  std::uint64_t seed;
  int bucket_shift;
  int slot_shift;
  std::size_t size;

  /// The only index whose key can equal this one.
  [[nodiscard]] TSRULES_INLINE constexpr std::size_t candidate(const NameKey& key) const {
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    std::uint64_t hash = key.low * seed + key.size;
    hash = (hash ^ hash >> 32 ^ key.high) * mixer;
    if (key.size > 16) hash = (hash ^ hash >> 32 ^ key.middle) * mixer;
    return slots[(hash ^ displacements[hash >> bucket_shift]) * mixer >> slot_shift];
  }
};

} // namespace tsrules

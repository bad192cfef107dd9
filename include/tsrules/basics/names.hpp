// From an ID, in any letter case, to its index: a perfect hash that the generator builds.
#pragma once

#include "compiler.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace tsrules {

/// The game cuts an ID to this many bytes, and a longer name matches nothing.
inline constexpr std::size_t longest_id = 24;

/// Whether two IDs are the same to the game, which ignores the case of ASCII letters only.
constexpr bool same_id(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c | 0x20 : c; };
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i)
    if (lower(a[i]) != lower(b[i])) return false;
  return true;
}

/// An ID in lower case, packed as `NameIndex` packs a name, with the case bit of each letter.
struct NameSlot {
  std::uint64_t low;
  std::uint64_t high;
  std::uint64_t low_letters;
  std::uint64_t high_letters;
  /// The index, above a byte that is the ID's length, or 0 in a free slot. As one word, or clang
  /// puts the index's load behind a branch, which doubles the time.
  std::uint32_t index_and_length;

  [[nodiscard]] constexpr int index() const { return static_cast<int>(index_and_length >> 8); }
  [[nodiscard]] constexpr std::size_t length() const { return index_and_length & 0xFF; }
};

/// Hash and displace, over a table's first `size` IDs. It must pack and hash as the generator's
/// `name_index.py` does.
struct NameIndex {
  /// Two words hold all of a name of up to this many bytes.
  static constexpr std::size_t longest_packed = 16;

  const NameSlot* slots;
  const std::uint16_t* displacements;
  std::uint64_t seed;
  int bucket_shift;
  int slot_shift;
  std::size_t size;

  /// -1 for a miss, with no branch on whether it is one. `id_at(index)` settles a long name.
  [[nodiscard]] TSRULES_INLINE constexpr int index_of(std::string_view name, auto id_at) const {
    const char* const text = name.data();
    const std::size_t length = name.size();
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    if (length - 4 <= longest_packed - 4) [[likely]] {
      // Overlapping loads cover any of these lengths with no loop, and stay inside the name.
      const char* const last = text + length - 4;
      const std::size_t step = length / 8 * 4;
      low = load(text, text + step);
      high = load(last, last - step);
    } else if (length - 1 < 3) {
      low = byte(text) | byte(text + length / 2) << 8 | byte(text + length - 1) << 16;
    } else {
      if (length == 0 || length > longest_id || size == 0) return -1;
      const std::uint64_t middle = (load(text + 8, text + 12) | case_bits) * seed;
      low = load(text, text + 4);
      high = load(text + length - 8, text + length - 4);
      const int index = slot_for(low, high, length + std::rotl(middle, 32)).index();
      return same_id(name, id_at(index)) ? index : -1;
    }
    const NameSlot& slot = slot_for(low, high, length);
    const std::uint64_t differences = ((low | slot.low_letters) ^ slot.low) |
                                      ((high | slot.high_letters) ^ slot.high) |
                                      (length ^ slot.length());
    return slot.index() | -static_cast<int>(differences != 0);
  }

private:
  static constexpr std::uint64_t case_bits = 0x2020202020202020;

  [[nodiscard]] TSRULES_INLINE constexpr const NameSlot&
  slot_for(std::uint64_t low, std::uint64_t high, std::uint64_t rest) const {
    const std::uint64_t hash =
        (low | case_bits) * seed + std::rotl((high | case_bits) * seed, 32) + rest;
    return slots[(hash ^ displacements[hash >> bucket_shift]) * seed >> slot_shift];
  }

  static constexpr std::uint32_t byte(const char* at) { return static_cast<unsigned char>(*at); }

  TSRULES_INLINE static constexpr std::uint32_t load(const char* at) {
    if (std::is_constant_evaluated() || std::endian::native != std::endian::little)
      return byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24;
    std::uint32_t word = 0;
    std::memcpy(&word, at, sizeof word);
    return word;
  }

  TSRULES_INLINE static constexpr std::uint64_t load(const char* low, const char* high) {
    return load(low) | std::uint64_t{load(high)} << 32;
  }
};

} // namespace tsrules

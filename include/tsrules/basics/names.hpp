// From an ID, in any letter case, to its index: a perfect hash that the generator builds.
#pragma once

#include "instructions.hpp"
#include "text.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace tsrules {

/// The game cuts an ID to this many bytes, and a longer name matches nothing.
inline constexpr std::size_t longest_id = 24;

/// Eight bytes of an ID in lower case, and the case bit of each that is a letter.
struct NameWord {
  std::uint64_t bytes;
  std::uint64_t letters;

  [[nodiscard]] constexpr std::uint64_t differences(std::uint64_t word) const {
    return (word | letters) ^ bytes;
  }
};

/// An ID, packed as `NameIndex` packs a name. An index that does not apply is -1.
struct NameSlot {
  int short_index; ///< For an ID of up to 8 bytes, which `ends` holds whole.
  int long_index;
  NameWord ends;
  NameWord middle; ///< For an ID of over 16 bytes, one that matches nothing.
};

namespace detail {

/// Little-endian.
template <std::size_t Bytes>
TSRULES_INLINE constexpr std::uint64_t load(const char* at) {
  std::uint64_t word = 0;
  if (TSRULES_AT_COMPILE_TIME || std::endian::native != std::endian::little) {
    for (std::size_t i = Bytes; i-- > 0;) word = word << 8 | static_cast<unsigned char>(at[i]);
  } else {
    TSRULES_STD(memcpy)(&word, at, Bytes);
  }
  return word;
}

/// A name's first four bytes and its last four, which may overlap; or all of a shorter one.
TSRULES_INLINE constexpr std::uint64_t ends_of(const char* text, std::size_t length) {
  if (length >= 4) return load<4>(text) | load<4>(text + length - 4) << 32;
  return load<1>(text) | load<1>(text + length / 2) << 8 | load<1>(text + length - 1) << 16;
}

/// The index, or -1 if there are differences. Hits and misses come mixed, so a branch here would
/// often be mispredicted, which doubles the time of a look-up.
TSRULES_INLINE constexpr int index_unless(std::uint64_t differences, int index) {
  int miss = -static_cast<int>(differences != 0);
  if (!TSRULES_AT_COMPILE_TIME) pin(miss);
  return index | miss;
}

/// For IDs that the perfect hash does not cover: the slot that holds this ID's index, or else the
/// free slot for it. A free slot holds -1, and the number of slots is a power of two.
constexpr std::size_t probe(const int* slots, std::size_t count, std::string_view id, auto id_at) {
  std::uint64_t hash = 0;
  for (const char c : id) hash = (hash ^ static_cast<unsigned char>(c | 0x20)) * 0x9E3779B97F4A7C15;
  auto slot = static_cast<std::size_t>(hash >> 40) & (count - 1);
  while (slots[slot] >= 0 && !same_id(id_at(slots[slot]), id)) slot = (slot + 1) & (count - 1);
  return slot;
}

} // namespace detail

/// A perfect hash of a table's first `size` IDs: the hash picks a bucket, and the bucket's
/// displacement picks the slot. It must pack and hash as the generator's `name_index.py` does.
struct NameIndex {
  const NameSlot* slots;
  const std::uint32_t* displacements;
  std::uint64_t seed;
  int bucket_shift;
  int slot_shift;
  std::size_t size;

  /// -1 for a miss. `id_at(index)` settles a name that is too long to pack.
  [[nodiscard]] TSRULES_INLINE constexpr int index_of(std::string_view name, auto id_at) const {
    using detail::load;
    const char* const text = name.data();
    const std::size_t length = name.size();
    if (length >= 4 && length <= 8) [[likely]] // as nearly every object type's is
      return short_index(text, length);
    if (length >= 9 && length <= 16) {
      const std::uint64_t ends = detail::ends_of(text, length);
      const std::uint64_t middle = load<8>(text + length / 2 - 4);
      const NameSlot& slot = slot_for(hash(ends, mixed(middle)), length);
      return detail::index_unless(slot.ends.differences(ends) | slot.middle.differences(middle),
                                  slot.long_index);
    }
    if (length == 0 || length > longest_id) return -1;
    if (length < 4) return short_index(text, length);
    const std::uint64_t rest = mixed(load<8>(text + 8), mixed(load<8>(text + length - 8)));
    const int index = slot_for(hash(load<8>(text), rest), length).long_index;
    return index >= 0 && same_id(name, id_at(index)) ? index : -1;
  }

private:
  [[nodiscard]] TSRULES_INLINE constexpr int short_index(const char* text,
                                                         std::size_t length) const {
    const std::uint64_t ends = detail::ends_of(text, length);
    const NameSlot& slot = slot_for(hash(ends), length);
    return detail::index_unless(slot.ends.differences(ends), slot.short_index);
  }

  /// Only its high bits are well mixed. It ignores the case bit of every byte.
  [[nodiscard]] constexpr std::uint64_t hash(std::uint64_t word, std::uint64_t rest = 0) const {
    return ((word & 0xDFDFDFDFDFDFDFDF) ^ rest) * seed;
  }

  /// A hash whose low bits are mixed too, so that it can be hashed again.
  [[nodiscard]] constexpr std::uint64_t mixed(std::uint64_t word, std::uint64_t rest = 0) const {
    const std::uint64_t bits = hash(word, rest);
    return bits ^ bits >> 29;
  }

  /// The same words at two lengths never share a slot, so a slot need not hold the length.
  [[nodiscard]] constexpr const NameSlot& slot_for(std::uint64_t bits, std::size_t length) const {
    return slots[bits >> slot_shift ^ length ^ displacements[bits >> bucket_shift]];
  }
};

} // namespace tsrules

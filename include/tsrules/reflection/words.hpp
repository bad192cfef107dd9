// Each value as a run of 64-bit words, which is the same in any program and in the generator's
// `header/cpp.py`.
#pragma once

#include "../basics/rules.hpp"

#include <bit>

namespace tsrules::detail {

template <class T>
inline constexpr bool is_list = false;
template <class Item>
inline constexpr bool is_list<List<Item>> = true;

template <class T>
inline constexpr bool is_ref = false;
template <class Record>
inline constexpr bool is_ref<Ref<Record>> = true;

template <class T>
inline constexpr bool is_per_armor = std::is_same_v<T, Verses> || std::is_same_v<T, ArmorFlags>;

/// A reference counts its record's index from 1, with room for the kind of an object.
inline constexpr std::uint64_t object_kinds = 4;

constexpr void for_each_word_of_text(std::string_view text, auto& take) {
  take(text.size());
  for (std::size_t start = 0; start < text.size(); start += 8) {
    std::uint64_t word = 0;
    for (std::size_t at = start; at < text.size() && at < start + 8; ++at)
      word |= std::uint64_t{static_cast<unsigned char>(text[at])} << (at - start) * 8;
    take(word);
  }
}

template <class Value>
constexpr void for_each_word(const Value& value, auto& take) {
  if constexpr (std::is_same_v<Value, double>) {
    take(std::bit_cast<std::uint64_t>(value));
  } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    take(static_cast<std::uint64_t>(value));
  } else if constexpr (std::is_base_of_v<Text, Value>) {
    for_each_word_of_text(value.view(), take);
  } else if constexpr (is_ref<Value>) {
    std::uint64_t word = value ? static_cast<std::uint64_t>(value->index + 1) * object_kinds : 0;
    if constexpr (std::is_same_v<Value, Ref<ObjectType>>)
      if (value) word += static_cast<std::uint64_t>(value->kind);
    take(word);
  } else if constexpr (std::is_same_v<Value, Abilities> || std::is_same_v<Value, Owners>) {
    take(value.bits);
  } else if constexpr (std::is_same_v<Value, Locomotor>) {
    take(value.high);
    take(value.low);
  } else if constexpr (std::is_same_v<Value, Powerup>) {
    for_each_word(value.share, take);
    for_each_word(value.animation, take);
    for_each_word(value.amount, take);
  } else if constexpr (is_per_armor<Value>) {
    for_each_word(value.built_in, take);
    for_each_word(value.named, take);
  } else {
    if constexpr (is_list<Value>) take(value.size());
    for (const auto& item : value) for_each_word(item, take);
  }
}

} // namespace tsrules::detail

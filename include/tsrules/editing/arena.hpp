// Storage for the texts and lists of an editable copy. Nothing in it moves until it is destroyed.
#pragma once

#include "../basics/cell.hpp"
#include "../basics/names.hpp"
#include "../basics/units.hpp"

#include <utility>
#include <vector>

namespace tsrules::detail {

template <class Item>
class Pool {
public:
  constexpr Pool() = default;
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  constexpr ~Pool() { clear(); }

  /// Room for so many items, each zero.
  TSRULES_OUT_OF_LINE constexpr Item* take(std::size_t count) {
    if (count > left_) {
      constexpr std::size_t chunk = 4096 / sizeof(Item);
      left_ = TSRULES_AT_COMPILE_TIME ? count : max(count, chunk);
      chunks_.push_back(nullptr);
      next_ = chunks_.back() = new Item[left_]{};
    }
    left_ -= count;
    return std::exchange(next_, next_ + count);
  }

  constexpr void clear() {
    for (Item* chunk : chunks_) delete[] chunk;
    chunks_.clear();
    left_ = 0;
  }

private:
  std::vector<Item*> chunks_;
  Item* next_ = nullptr;
  std::size_t left_ = 0;
};

template <class... Items>
class Pools : Pool<Items>... {
public:
  /// Each item may be changed through a `const_cast`.
  template <class Item>
  constexpr List<Item> keep(const Item* first, std::size_t count) {
    if (count == 0) return {};
    Item* const items = take<Item>(count);
    for (std::size_t i = 0; i < count; ++i) items[i] = first[i];
    return {items, count};
  }

  TSRULES_OUT_OF_LINE constexpr Text keep(std::string_view text) {
    if (text.empty()) return {};
    char* const chars = take<char>(text.size() + 1);
    text.copy(chars, text.size());
    return {chars};
  }

  template <class Item>
  constexpr Item* take(std::size_t count) {
    return Pool<Item>::take(count);
  }

  constexpr void clear() { (Pool<Items>::clear(), ...); }
};

using Arena =
    Pools<char, bool, int, double, Text, Cell, Ref<ObjectType>, Ref<Weapon>, Ref<Projectile>,
          Ref<Warhead>, Ref<Country>, Ref<DifficultyLevel>, Ref<LandType>>;

/// Makes `slots` find every ID from `first` up to `end`, of which all but the last were there
/// before.
constexpr void index_name(List<int>& slots, Arena& arena, int first, int end, auto id_at) {
  int from = end - 1;
  if (const auto count = static_cast<std::size_t>(end - first); slots.count < 2 * count) {
    slots.count = std::bit_ceil(4 * count);
    int* const fresh = arena.take<int>(slots.count);
    for (std::size_t slot = 0; slot < slots.count; ++slot) fresh[slot] = -1;
    slots.items = fresh;
    from = first;
  }
  for (int index = from; index < end; ++index) {
    int& slot = const_cast<int&>(slots.items[probe(slots.items, slots.count, id_at(index), id_at)]);
    if (slot < 0) slot = index;
  }
}

} // namespace tsrules::detail

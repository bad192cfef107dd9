// Ranges of object types.
#pragma once

#include "table.hpp"

namespace tsrules {

/// Goes through a range that has `operator[]`, of which it holds a `View`: a copy or a reference.
template <class View>
class ObjectIterator {
public:
  using value_type = ObjectType;
  using difference_type = std::ptrdiff_t;

  constexpr ObjectIterator() = default;
  constexpr ObjectIterator(View range, std::size_t position) : range_{range}, position_{position} {}

  constexpr const ObjectType& operator*() const { return *operator->(); }
  constexpr const ObjectType* operator->() const {
    if constexpr (std::is_pointer_v<View>) return &(*range_)[position_];
    else return &range_[position_];
  }
  constexpr ObjectIterator& operator++() { return ++position_, *this; }
  constexpr ObjectIterator operator++(int) { return {range_, position_++}; }
  constexpr bool operator==(const ObjectIterator& other) const {
    return position_ == other.position_;
  }

private:
  View range_{};
  std::size_t position_ = 0;
};

/// Four tables of object types as one range.
class Objects {
public:
  constexpr Objects() = default;

  template <class... Tables>
    requires(sizeof...(Tables) == 4)
  constexpr Objects(const Tables&... tables) : tables_{tables.begin()...} {
    std::size_t kind = 0;
    ((starts_[kind + 1] = starts_[kind] + tables.size(), ++kind), ...);
  }

  [[nodiscard]] constexpr auto begin() const;
  [[nodiscard]] constexpr auto end() const;
  [[nodiscard]] constexpr std::size_t size() const { return starts_[4]; }
  [[nodiscard]] constexpr bool empty() const { return size() == 0; }

  constexpr const ObjectType& operator[](Index auto index) const {
    const auto position = static_cast<std::size_t>(index);
    if (position >= starts_[4]) detail::stop("it reads past the end of a table");
    std::size_t kind = 3;
    while (position < starts_[kind]) --kind;
    return tables_[kind][position - starts_[kind]];
  }

  /// Where a type of these tables stands in the range.
  [[nodiscard]] constexpr std::size_t position_of(const ObjectType& type) const {
    return starts_[static_cast<int>(type.kind)] + static_cast<std::size_t>(type.index);
  }

private:
  const ObjectType* tables_[4]{};
  std::size_t starts_[5]{};
};

constexpr auto Objects::begin() const { return ObjectIterator<Objects>{*this, 0}; }
constexpr auto Objects::end() const { return ObjectIterator<Objects>{*this, size()}; }

} // namespace tsrules

/// Its iterators outlive it, so `std::ranges::find(objects(rules), ...)` returns one.
template <>
inline constexpr bool std::ranges::enable_borrowed_range<tsrules::Objects> = true;

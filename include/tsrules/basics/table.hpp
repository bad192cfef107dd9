// A view of the records of one kind.
#pragma once

#include "names.hpp"
#include "ref.hpp"

namespace tsrules {

/// The records of one kind, in the engine's index order.
template <class Record>
class Table {
public:
  using value_type = Record;

  /// Records past those that `names` covers, which an editable copy adds, are found by a scan.
  constexpr Table(const Record* records, std::size_t size, const NameIndex& names)
      : records_{records}, size_{size}, names_{names} {}

  [[nodiscard]] constexpr const Record* begin() const { return records_; }
  [[nodiscard]] constexpr const Record* end() const { return records_ + size_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr const NameIndex& names() const { return names_; }

  /// By index, or by a `Difficulty` or a `Land`.
  constexpr const Record& operator[](auto index) const {
    return records_[static_cast<std::size_t>(index)];
  }

  /// By ID, ignoring ASCII letter case, as the game does.
  [[nodiscard]] TSRULES_INLINE constexpr Ref<Record> find(std::string_view id) const {
    const NameKey key = NameKey::of(id);
    const std::size_t index = names_.candidate(key);
    const Ref<Record> hashed{records_ + index, names_.keys[index] == key};
    if (size_ == names_.size) [[likely]]
      return hashed;
    return scan(id, hashed);
  }

  [[nodiscard]] constexpr bool contains(std::string_view id) const {
    return static_cast<bool>(find(id));
  }

private:
  [[nodiscard]] constexpr Ref<Record> scan(std::string_view id, Ref<Record> found) const {
    const NameKey key = NameKey::of(id);
    for (std::size_t index = names_.size; index < size_ && !found; ++index)
      if (NameKey::of(records_[index].id) == key) found = records_[index];
    return found;
  }

  const Record* records_;
  std::size_t size_;
  NameIndex names_;
};

/// A type's value in a generated column, whose last cell is the default for types added later.
template <class Value, std::size_t Size>
constexpr const Value& cell(const Value (&column)[Size], int index) {
  const auto at = static_cast<std::size_t>(index);
  return column[at < Size ? at : Size - 1];
}

} // namespace tsrules

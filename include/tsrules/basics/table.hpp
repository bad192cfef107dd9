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

  /// Records past those that `names` covers, such as an editable copy adds, are found by a scan.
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

  /// The index of an ID, or -1. It ignores ASCII letter case, as the game does.
  [[nodiscard]] TSRULES_INLINE constexpr int index_of(std::string_view id) const {
    if (size_ != names_.size) [[unlikely]]
      return hashed_or_scanned(id);
    return hashed(id);
  }

  [[nodiscard]] TSRULES_INLINE constexpr Ref<Record> find(std::string_view id) const {
    const int index = index_of(id);
    return index >= 0 ? Ref<Record>{records_[index]} : Ref<Record>{};
  }

  [[nodiscard]] constexpr bool contains(std::string_view id) const { return index_of(id) >= 0; }

private:
  [[nodiscard]] TSRULES_INLINE constexpr int hashed(std::string_view id) const {
    return names_.index_of(id, [this](int at) { return records_[at].id; });
  }

  [[nodiscard]] constexpr int hashed_or_scanned(std::string_view id) const {
    if (const int index = hashed(id); index >= 0) return index;
    for (std::size_t index = names_.size; index < size_; ++index)
      if (same_id(records_[index].id, id)) return static_cast<int>(index);
    return -1;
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

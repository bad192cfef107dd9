// A view of the records of one kind.
#pragma once

#include "names.hpp"
#include "records.hpp"

namespace tsrules {

/// Of one kind, in the generator and in a map.
inline constexpr std::size_t most_types = 30'000;

/// The records of one kind, in the engine's index order.
template <class Record>
class Table {
public:
  using value_type = Record;

  /// What a table of an editable copy has besides.
  struct Copied {
    /// The records that it was copied from, which stand for their namesakes in the copy.
    const Record* originals = nullptr;
    std::size_t original_count = 0;
    /// For `detail::probe`: the records past those that the perfect hash covers.
    List<int> slots{};
  };

  constexpr Table() = default;
  constexpr Table(const Record* records, std::size_t size, const NameIndex& names,
                  List<Cell> default_columns = {}, const Copied& copied = Copied())
      : records_{records}, size_{size}, names_{names}, default_columns_{default_columns},
        copied_{copied} {}

  [[nodiscard]] constexpr const Record* begin() const { return records_; }
  [[nodiscard]] constexpr const Record* end() const { return records_ + size_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr const NameIndex& names() const { return names_; }
  [[nodiscard]] constexpr List<Cell> default_columns() const { return default_columns_; }
  [[nodiscard]] constexpr const Copied& copied() const { return copied_; }

  TSRULES_INLINE constexpr const Record& operator[](Index auto index) const {
    if (static_cast<std::size_t>(index) >= size_) detail::stop("it reads past the end of a table");
    return records_[index];
  }
  constexpr const Record& operator[](Difficulty slot) const
    requires std::is_same_v<Record, DifficultyLevel>
  {
    return (*this)[static_cast<int>(slot)];
  }
  constexpr const Record& operator[](Land land) const
    requires std::is_same_v<Record, LandType>
  {
    return (*this)[static_cast<int>(land)];
  }

  /// The index of an ID, or -1. It ignores ASCII letter case, as the game does.
  [[nodiscard]] TSRULES_INLINE constexpr int index_of(std::string_view id) const {
    if (size_ != names_.size || size_ == 0) [[unlikely]]
      return index_among_all(id);
    return hashed(id);
  }

  /// The same as one function, for a caller that cares more for its size than for a call.
  [[nodiscard]] TSRULES_OUT_OF_LINE constexpr int index_among_all(std::string_view id) const {
    if (const int index = names_.size > 0 ? hashed(id) : -1; index >= 0) return index;
    const auto id_at = [this](int at) { return records_[at].id.view(); };
    if (const List<int> slots = copied_.slots; !slots.empty())
      return slots.items[detail::probe(slots.items, slots.count, id, id_at)];
    for (auto index = static_cast<int>(names_.size); index < static_cast<int>(size_); ++index)
      if (same_id(id_at(index), id)) return index;
    return -1;
  }

  [[nodiscard]] TSRULES_INLINE constexpr Ref<Record> find(std::string_view id) const {
    const int index = index_of(id);
    return index >= 0 ? Ref<Record>{records_[index]} : Ref<Record>{};
  }

  [[nodiscard]] constexpr bool contains(std::string_view id) const {
    return index_among_all(id) >= 0;
  }

  /// In an editable copy, its own version of a record of the original. Otherwise the same record.
  [[nodiscard]] TSRULES_INLINE constexpr const Record& current(const Record& record) const {
    const auto index = static_cast<std::size_t>(record.index);
    const bool is_original = index < copied_.original_count && &record == copied_.originals + index;
    return is_original ? records_[index] : record;
  }

private:
  [[nodiscard]] TSRULES_INLINE constexpr int hashed(std::string_view id) const {
    return names_.index_of(id, [this](int at) { return records_[at].id.view(); });
  }

  const Record* records_ = nullptr;
  std::size_t size_ = 0;
  NameIndex names_{};
  List<Cell> default_columns_{};
  Copied copied_ = Copied();
};

} // namespace tsrules

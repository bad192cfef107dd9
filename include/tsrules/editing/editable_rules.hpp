// An owning copy of a rule set.
#pragma once

#include "settling.hpp"

namespace tsrules {

class EditableRules;

namespace detail {
constexpr Copy& state_of(const EditableRules& rules);
}

/// A rule set that can be changed, at run time or inside a constant expression.
///
///     EditableRules map{game::rules};
///     map.edit(game::vehicle<"HARV">).weight = 3.5;
///     ice_class(map.rules(), game::vehicle<"HARV">);
///
/// A record of any rule set that is given to it, or assigned to one of its references, stands for
/// the copy's own record of that ID. Every C++ reference that it hands out is good for as long as
/// it lives, and across a move.
class EditableRules {
public:
  constexpr explicit EditableRules(const Rules& original) : copy_{new detail::Copy} {
    detail::reset(*copy_, original, {});
  }
  constexpr EditableRules(const EditableRules& other) : copy_{new detail::Copy} { *this = other; }
  constexpr EditableRules(EditableRules&& other) noexcept
      : copy_{std::exchange(other.copy_, nullptr)} {}

  /// What `rules()` has returned stays good. References to single records do not.
  constexpr EditableRules& operator=(const EditableRules& other) {
    if (this == &other) return *this;
    if (copy_ == nullptr) copy_ = new detail::Copy;
    detail::reset(*copy_, other.rules(), other.state().added_names);
    return *this;
  }
  constexpr EditableRules& operator=(EditableRules&& other) noexcept {
    if (copy_ != nullptr && other.copy_ != nullptr) return *this = other;
    std::swap(copy_, other.copy_);
    return *this;
  }
  constexpr ~EditableRules() { delete copy_; }

  /// What evaluators take. A plain value shows in it as soon as it is written. The checksum, an
  /// assigned reference and a derived speed are taken in by this call, so make it after the edits.
  [[nodiscard]] constexpr const Rules& rules() const& {
    detail::settle(state());
    return copy_->rules;
  }
  void rules() const&& = delete;

  /// This copy's version of a section, or its record of the same kind and ID.
  template <class Record>
  constexpr Record& edit(const Record& record) & {
    if constexpr (requires { record.id; }) {
      const int index = state().namesake(record);
      if (index < 0) detail::stop("edit() found no type of that ID in this copy; add() makes one");
      return hand_out(copy_->store_for(record), index);
    } else {
      link_last();
      return state().template open_section<Record>(true);
    }
  }
  template <class Record>
  constexpr Record& edit(Ref<Record> record) & {
    return edit(*record);
  }

  /// Finds the type with this ID, or else appends one like `model`, which is a record of any rule
  /// set or one of `tsrules::defaults`.
  template <class Record>
    requires(!std::is_same_v<Record, DifficultyLevel> && !std::is_same_v<Record, LandType>)
  constexpr Record& add(std::string_view id, const Record& model) & {
    if (id.empty() || same_id(id, "none") || same_id(id, "<none>") ||
        id.find('\0') != std::string_view::npos)
      detail::stop("add() needs an ID that a rules file could name");
    link_last();
    const Table<Record>& table = state().rules.table_for(model);
    const int known = table.index_among_all(id);
    return hand_out(copy_->store_for(model),
                    known >= 0 ? known : detail::append(*copy_, id, table.current(model)));
  }

  /// Text that lives as long as this copy, for a `name` read from a map.
  constexpr Text keep(std::string_view text) & { return state().arena.keep(text); }

private:
  friend constexpr detail::Copy& detail::state_of(const EditableRules& rules);

  [[nodiscard]] constexpr detail::Copy& state() const {
    if (copy_ == nullptr) detail::stop("this EditableRules has been moved from");
    return *copy_;
  }

  /// Takes in the record that was handed out last, while what was assigned to it is surely alive.
  constexpr void link_last() {
    state().for_each_store([&](auto& store) {
      if (store.number != last_table_ ||
          static_cast<std::size_t>(last_index_) >= store.open_at.size())
        return;
      if (store.open_at[static_cast<std::size_t>(last_index_)] == 0) return;
      const auto before = store.before(last_index_);
      if (detail::is_surely_same(store.at(last_index_), before)) return;
      const auto record = detail::owned(*copy_, store.at(last_index_), before);
      store.at(last_index_) = record;
    });
  }

  template <class Record>
  constexpr Record& hand_out(detail::Store<Record>& store, int index) {
    if (store.number != last_table_ || index != last_index_) link_last();
    last_table_ = store.number;
    last_index_ = index;
    return store.opened(index, true);
  }

  /// On the heap, so that a move leaves everything where it is.
  detail::Copy* copy_;
  int last_table_ = -1;
  int last_index_ = 0;
};

constexpr detail::Copy& detail::state_of(const EditableRules& rules) { return rules.state(); }

} // namespace tsrules

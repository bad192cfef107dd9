// An owning copy of a rule set, for a map that patches the rules. Needs Boost.Hana.
#pragma once

#include "reflect.hpp"
#include "tools/defaults.hpp"

#include <boost/hana/transform.hpp>

#include <vector>

namespace tsrules {
namespace detail {

/// The records that one of a rule set's tables views.
template <class Record>
struct Store {
  Table<Record> Rules::* table;
  std::vector<Record> records;
};

constexpr auto make_stores() {
  return boost::hana::transform(rules_tables, []<class Record>(Field<Rules, Table<Record>> field) {
    return Store<Record>{field.member, {}};
  });
}

} // namespace detail

/// A rule set that can be changed, at run time or inside a constant expression.
///
///     EditableRules map{game::rules};
///     map.edit(game::vehicle<"HARV">).weight = 3.5;
///     ice_class(map.rules(), *map.rules().vehicles.find("HARV"));
///
/// Its checksum is 0, as edits are not tracked.
class EditableRules {
  // The helpers come first, as clang 14 cannot evaluate a member template above its definition.
  constexpr void for_each_store(auto visit) { boost::hana::for_each(stores_, visit); }

  template <class Record>
  constexpr detail::Store<Record>& store_for(const Record& record) {
    detail::Store<Record>* found = nullptr;
    for_each_store([&]<class Other>(detail::Store<Other>& store) {
      if constexpr (std::is_same_v<Other, Record>)
        if (&(rules_.*store.table) == &rules_.table_for(record)) found = &store;
    });
    return *found;
  }

  template <class Record>
  constexpr Record& own(const Record& record) {
    return store_for(record).records.at(static_cast<std::size_t>(record.index));
  }

  constexpr void own_text(auto& record) {
    record.id = keep(record.id);
    for_each_field(record, [&]<class Value>(std::string_view, Value& value) {
      if constexpr (std::is_same_v<Value, Text>) value = value.empty() ? Text{} : keep(value);
    });
  }

  constexpr void link(auto& record) {
    for_each_field(record, [&](std::string_view, auto& value) {
      if constexpr (requires { value->index; })
        if (value) value = own(*value);
    });
  }

  constexpr void point_tables() {
    for_each_store([&](auto& store) {
      auto& table = rules_.*store.table;
      table = {store.records.data(), store.records.size(), table.names()};
    });
  }

  constexpr void relink() {
    for_each_store([&](auto& store) {
      for (auto& record : store.records) link(record);
    });
  }

public:
  constexpr explicit EditableRules(const Rules& original) : rules_{original} {
    rules_.checksum = 0;
    for_each_store([&](auto& store) {
      const auto& table = original.*store.table;
      store.records.assign(table.begin(), table.end());
      for (auto& record : store.records) own_text(record);
    });
    point_tables();
    relink();
  }

  constexpr EditableRules(const EditableRules& other) : EditableRules{other.rules_} {}
  constexpr EditableRules(EditableRules&&) noexcept = default;
  constexpr EditableRules& operator=(const EditableRules& other) {
    return *this = EditableRules{other};
  }
  constexpr EditableRules& operator=(EditableRules&&) noexcept = default;
  constexpr ~EditableRules() = default;

  /// What evaluators take. It follows every later edit.
  [[nodiscard]] constexpr const Rules& rules() const& { return rules_; }
  void rules() && = delete;

  /// This copy's version of a record or a section, which may be the original's or the copy's own.
  /// To point a reference at a record, assign it one of this copy's.
  template <class Record>
  constexpr Record& edit(const Record& record) {
    if constexpr (requires { record.index; }) {
      return own(record);
    } else {
      Record* found = nullptr;
      for_each_section(rules_, [&]<class Section>(std::string_view, Section& section) {
        if constexpr (std::is_same_v<Section, Record>) found = &section;
      });
      return *found;
    }
  }

  /// Finds the type with this ID, or else appends one like `model`, which can be any record of the
  /// rule set or one of `tsrules::defaults`. As with a vector, earlier C++ references into that
  /// table then dangle; the references between records stay whole.
  template <class Record>
  constexpr Record& add(std::string_view id, Record model) {
    if (const Ref<Record> known = rules_.table_for(model).find(id)) return edit(*known);
    std::vector<Record>& records = store_for(model).records;
    model.id = keep(id.substr(0, longest_id));
    model.index = static_cast<int>(records.size());
    if constexpr (requires { model.name; }) model.name = model.name.empty() ? model.id : model.name;
    if constexpr (requires { model.image; })
      model.image = model.image.empty() ? model.id : model.image;
    link(model);

    std::vector<Record> old; // relinking reads each target's index from where it was
    if (records.size() == records.capacity()) {
      old.reserve(2 * records.size() + 1);
      old.assign(records.begin(), records.end());
      old.swap(records);
    }
    records.push_back(model);
    point_tables();
    if (!old.empty()) relink();
    return records.back();
  }

  /// Text that lives as long as this copy, for a `name` read from a map.
  constexpr Text keep(std::string_view text) {
    std::vector<char>& chars = texts_.emplace_back(text.size() + 1, '\0');
    text.copy(chars.data(), text.size());
    return {chars.data()};
  }

private:
  Rules rules_;
  decltype(detail::make_stores()) stores_ = detail::make_stores();
  std::vector<std::vector<char>> texts_;
};

} // namespace tsrules

// Reads a rule set from the words that the generator's `header/layout.py` writes, so that the
// program can be built once and serve any rules. It undoes `for_each_word`.
#pragma once

#include <tsrules/editing/arena.hpp>
#include <tsrules/reflection/fields.hpp>
#include <tsrules/reflection/words.hpp>

#include <cstdio>
#include <memory>
#include <string>

namespace program {

using namespace tsrules;

class Input {
public:
  Rules rules;

  explicit Input(std::FILE* file) : file_{file} {
    read(rules.profile);
    read(rules.campaign);
    read(rules.armors.names);
    read(rules.has_art);
    with_tables([&](auto... tables) {
      (make_room(rules.*tables.member), ...);
      int number = 0;
      (read_table(rules.*tables.member, number++), ...);
    });
    with_sections([&](auto... sections) { (read_record(rules.*sections.member), ...); });
  }

  template <class Value = int>
  Value next() {
    Value value{};
    read(value);
    return value;
  }

private:
  std::uint64_t word() {
    std::uint64_t value = 0;
    if (std::fread(&value, sizeof value, 1, file_) != 1)
      detail::stop("the program's input ends too soon");
    return value;
  }

  /// Every table has its place before any reference into it is read.
  template <class Record>
  void make_room(Table<Record>& table) {
    const auto records = std::make_shared<std::vector<Record>>(word());
    kept_.push_back(records);
    table = {records->data(), records->size(), {}};
  }

  template <class Record>
  void read_table(Table<Record>& table, int number) {
    typename Table<Record>::Copied found;
    for (int index = 0; index < static_cast<int>(table.size()); ++index) {
      auto& record = const_cast<Record&>(table[index]);
      read(static_cast<Text&>(record.id));
      record.index = index;
      if constexpr (std::is_same_v<Record, ObjectType>) record.kind = static_cast<Kind>(number);
      read_record(record);
      detail::index_name(found.slots, arena_, 0, index + 1,
                         [&](int at) { return table[at].id.view(); });
    }
    table = {table.begin(), table.size(), {}, {}, found};
  }

  template <class Record>
  void read_record(Record& record) {
    record.profile = rules.profile;
    with_fields(std::type_identity<Record>{},
                [&](auto... fields) { (this->read(record.*fields.member), ...); });
  }

  Text read_text() {
    std::string text(word(), '\0');
    for (std::size_t start = 0; start < text.size(); start += 8) {
      std::uint64_t bytes = word();
      for (std::size_t at = start; at < min(start + 8, text.size()); ++at, bytes >>= 8)
        text[at] = static_cast<char>(bytes);
    }
    return arena_.keep(text);
  }

  template <class Value>
  void read(Value& value) {
    if constexpr (std::is_same_v<Value, double>) {
      value = std::bit_cast<double>(word());
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      value = static_cast<Value>(word());
    } else if constexpr (std::is_same_v<Value, Text>) {
      value = read_text();
    } else if constexpr (detail::is_ref<Value>) {
      const std::uint64_t link = word();
      std::remove_cvref_t<decltype(*value)> of_kind;
      if constexpr (requires { of_kind.kind; })
        of_kind.kind = static_cast<Kind>(link % detail::object_kinds);
      value = link == 0 ? Value{} : rules.table_for(of_kind)[link / detail::object_kinds - 1];
    } else if constexpr (std::is_same_v<Value, Abilities>) {
      read(value.bits);
    } else if constexpr (std::is_same_v<Value, Owners>) {
      value = {next<std::uint32_t>(), &rules.countries};
    } else if constexpr (std::is_same_v<Value, Locomotor>) {
      value = {word(), word()};
    } else if constexpr (std::is_same_v<Value, Powerup>) {
      value = {next(), next<Text>(), next<double>()};
    } else if constexpr (detail::is_per_armor<Value>) {
      for (auto& each : value.built_in) read(each);
      read(value.named);
    } else {
      using Item = std::remove_cvref_t<decltype(*value.items)>;
      const auto count = next<std::size_t>();
      Item* const items = count == 0 ? nullptr : arena_.take<Item>(count);
      for (std::size_t at = 0; at < count; ++at) read(items[at]);
      value = {items, count};
    }
  }

  std::FILE* file_;
  detail::Arena arena_;
  std::vector<std::shared_ptr<void>> kept_;
};

} // namespace program

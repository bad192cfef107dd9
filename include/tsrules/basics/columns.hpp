// The keys that a record holds beside its fields, which a generated `key<"...">` reads.
#pragma once

#include "cell.hpp"
#include "rules.hpp"

namespace tsrules::detail {

/// A record that lacks the column has the rule set's default, or zero if its kind lacks the key.
template <class Value>
constexpr Value column(const Rules& rules, const auto& record, std::uint32_t key) {
  for (const Cell& cell : record.columns)
    if (cell.key == key) return cell.value_or(Value{});
  if constexpr (requires { rules.table_for(record); })
    for (const Cell& cell : rules.table_for(record).default_columns())
      if (cell.key == key) return cell.value_or(Value{});
  return {};
}

} // namespace tsrules::detail

// What every step of applying a layer works on.
#pragma once

#include "../editing/copy.hpp"
#include "problems.hpp"
#include "schema.hpp"

#include <algorithm>

namespace tsrules::detail {

/// Kinds count through the tables, then the sections, then the kinds that are only names.
inline constexpr int first_name_kind = table_count + section_count;

constexpr bool is_among(List<std::string_view> sorted, std::string_view name) {
  // NOLINTNEXTLINE(modernize-use-ranges): clang 14 cannot compile libstdc++'s range algorithms
  return std::binary_search(sorted.begin(), sorted.end(), name);
}

struct Pass {
  const LoaderSchema& schema;
  IniText& text;
  Copy& copy;
  Problems& problems;
  /// Of what is being read, for a problem.
  int line = 0;
  /// The bytes of every value in the sections read so far, once for each type that reads them.
  std::size_t text_read = 0;

  [[nodiscard]] constexpr AddedNames& added_names(int kind) const {
    return copy.added_names[static_cast<std::size_t>(kind - first_name_kind)];
  }
};

} // namespace tsrules::detail

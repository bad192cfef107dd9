// A reference from one record to another.
#pragma once

#include "stop.hpp"

namespace tsrules {

/// Refers to a record, or to none. Following an empty one is a compile error, or stops the program.
///
///     if (unit.primary) use(unit.primary->damage);
template <class Record>
class Ref {
public:
  constexpr Ref() = default;
  TSRULES_INLINE constexpr Ref(const Record& record) : record_{&record}, present_{true} {}
  Ref(const Record&&) = delete;

  TSRULES_INLINE constexpr explicit operator bool() const { return present_; }
  TSRULES_INLINE constexpr const Record& operator*() const { return *operator->(); }
  TSRULES_INLINE constexpr const Record* operator->() const {
    if (!present_) detail::stop("it follows an empty reference");
    return record_;
  }

  /// Whether both name the same type. Addresses cannot tell, as each shared library and each
  /// editable copy has its own records.
  friend constexpr bool operator==(Ref a, Ref b) {
    if (!a.present_ || !b.present_) return a.present_ == b.present_;
    if constexpr (requires { a->kind; })
      if (a->kind != b->kind) return false;
    return a->id == b->id;
  }

private:
  const Record* record_ = nullptr;
  bool present_ = false; // under g++'s UBSan, testing the pointer is no constant expression
};

} // namespace tsrules

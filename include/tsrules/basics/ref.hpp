// A reference from one record to another.
#pragma once

#include <cstdlib>

namespace tsrules {
namespace detail {

/// Not constexpr, so that a compile error shows its name.
[[noreturn]] inline void followed_an_empty_reference() { std::abort(); }

} // namespace detail

/// Refers to a record, or to none. Following an empty one is a compile error or an abort.
///
///     if (unit.primary) use(unit.primary->damage);
template <class Record>
class Ref {
public:
  constexpr Ref() = default;
  constexpr Ref(const Record& record) : record_{&record}, present_{true} {}
  Ref(const Record&&) = delete;

  constexpr explicit operator bool() const { return present_; }
  constexpr const Record& operator*() const { return *operator->(); }
  constexpr const Record* operator->() const {
    if (!present_) detail::followed_an_empty_reference();
    return record_;
  }

  friend constexpr bool operator==(Ref a, Ref b) {
    return a.present_ == b.present_ && (!a.present_ || a.record_ == b.record_);
  }

private:
  const Record* record_ = nullptr;
  bool present_ = false; // under g++'s UBSan, testing the pointer is no constant expression
};

} // namespace tsrules

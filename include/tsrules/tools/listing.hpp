// The program that a file of checks becomes with TSRULES_LIST_OFFENDERS defined: it prints every
// offender of every check, and exits with 1 if there is one.
#pragma once

#include "wording.hpp"

#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

namespace tsrules::detail {

inline std::jmp_buf case_start;

/// An empty reference aborts and an integer division by zero traps. Either fails just that case.
inline void catch_broken_cases() {
  const auto abandon = [](int /*signal*/) { std::longjmp(case_start, 1); };
  for (const int signal : {SIGABRT, SIGFPE, SIGILL}) {
#ifdef _WIN32
    std::signal(signal, abandon);
#else
    struct sigaction action = {};
    action.sa_handler = abandon;
    action.sa_flags = SA_NODEFER;
    sigaction(signal, &action, nullptr);
#endif
  }
}

/// Returns false if the case broke. Checks are constant expressions, so no destructor is skipped.
inline bool try_case(const auto& check, std::size_t number, Outcome& result) {
  if (setjmp(case_start) != 0) {
    catch_broken_cases(); // Windows forgets a handler once it has run
    return false;
  }
  result = check.run(number);
  return true;
}

constexpr std::string_view kind_of(const ObjectType& type) { return spelling(type.kind); }
constexpr std::string_view kind_of(const Weapon& /*weapon*/) { return "weapon"; }
constexpr std::string_view kind_of(const Projectile& /*projectile*/) { return "projectile"; }
constexpr std::string_view kind_of(const Warhead& /*warhead*/) { return "warhead"; }
constexpr std::string_view kind_of(const Country& /*country*/) { return "country"; }
constexpr std::string_view kind_of(const DifficultyLevel& /*level*/) { return "difficulty"; }
constexpr std::string_view kind_of(const LandType& /*land*/) { return "land"; }

struct Listed {
  const char* file;
  int line;
  const char* condition;
  /// Returns whether the check holds.
  std::function<bool(const Listed&, bool for_tool)> run;

  /// For `tsrules check`, fields that say which type is to blame come first.
  void print(bool for_tool, const Sentence& sentence, const std::string& subject = {}) const {
    if (for_tool) std::printf("%s\037%s\037", condition, subject.c_str());
    std::printf("%s:%d%s%.*s\n", file, line,
                for_tool ? "\037" : ": error: ", static_cast<int>(sentence.size()),
                sentence.data());
  }
};

inline std::vector<Listed> listed_checks;

bool list_offenders(const auto& check, const Listed& listed, bool for_tool) {
  bool matched = false;
  bool holds = true;
  for (std::size_t number = 0; number < check.size(); ++number) {
    Outcome result{true, {}};
    const bool ran = try_case(check, number, result);
    matched = matched || result.matched;
    if (!result.fails()) continue;
    holds = false;
    Sentence sentence = about_case(check, number);
    if (ran) describe(sentence, result.verdict);
    else sentence << cannot_be_worked_out;
    std::string subject;
    check.for_each_subject(number, [&](const auto& record) {
      if (subject.empty()) subject.append(kind_of(record)).append(" ").append(record.id);
    });
    listed.print(for_tool, sentence, subject);
  }
  if (!matched) listed.print(for_tool, matches_nothing(check));
  return matched && holds;
}

bool enlist(const char* file, int line, const char* condition, auto make) {
  const auto run = [make](const Listed& listed, bool for_tool) {
    return list_offenders(make(), listed, for_tool);
  };
  listed_checks.push_back({file, line, condition, run});
  return true;
}

} // namespace tsrules::detail

// NOLINTNEXTLINE(misc-definitions-in-headers): the file of checks is the whole program
int main(int argc, char** argv) {
  using tsrules::detail::listed_checks;
  const bool for_tool = argc > 1 && std::string_view{argv[1]} == "--for-tool";
  tsrules::detail::catch_broken_cases();
  std::size_t holding = 0;
  for (const auto& listed : listed_checks) holding += listed.run(listed, for_tool) ? 1U : 0U;
  if (listed_checks.empty()) std::puts("the tables compile; there are no checks to run");
  else std::printf("%zu of %zu checks hold\n", holding, listed_checks.size());
  return holding == listed_checks.size() ? 0 : 1;
}

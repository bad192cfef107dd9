// The program that a file of checks becomes with TSRULES_LIST_OFFENDERS defined. It prints every
// offender of every check. It exits with 1 if there is one, and with 2 if a check is refused.
#pragma once

#include "breakage.hpp"
#include "sweep.hpp"
#include "wording.hpp"

#include <vector>

namespace tsrules::detail {

constexpr const char* kind_of(const ObjectType& type) { return spelling(type.kind).data(); }
constexpr const char* kind_of(const Weapon& /*weapon*/) { return "weapon"; }
constexpr const char* kind_of(const Projectile& /*projectile*/) { return "projectile"; }
constexpr const char* kind_of(const Warhead& /*warhead*/) { return "warhead"; }
constexpr const char* kind_of(const Country& /*country*/) { return "country"; }
constexpr const char* kind_of(const DifficultyLevel& /*level*/) { return "difficulty"; }
constexpr const char* kind_of(const LandType& /*land*/) { return "land"; }
constexpr const char* kind_of(const ParticleSystem& /*system*/) { return "particlesystem"; }
constexpr const char* kind_of(const Particle& /*particle*/) { return "particle"; }

enum class Status : std::uint8_t { holds, fails, is_refused };

struct Listed {
  const char* file;
  int line;
  Status (*run)(const Listed&);
};

inline std::vector<Listed> listed_checks;
/// `tsrules check` reads lines of fields, with a unit separator between them.
inline bool is_for_tool = false;

inline void print(std::string_view text, const char* after) {
  for (const char c : text) std::putchar(c == '\n' || c == '\037' ? ' ' : c);
  std::fputs(after, stdout);
}

inline void print_failure(const Listed& listed, const Sentence& sentence, const char* kind = "",
                          std::string_view id = "") {
  if (is_for_tool) {
    std::printf("failure\037%s\037", kind);
    print(id, "\037");
  } else {
    std::printf("%s:%d: error: ", listed.file, listed.line);
  }
  print({sentence.data(), sentence.size()}, "\n");
}

template <class Make>
class Lister {
public:
  explicit Lister(const Listed& listed) : listed_{&listed} {}

  Status run() {
    if (is_for_tool) {
      std::printf("check\037%s:%d\037", listed_->file, listed_->line);
      print(check.title, "\037");
      print(check.condition_text, "\n");
    }
    if (!refusal<Make>.empty())
      return print_failure(*listed_, about_check(check) << refusal<Make>), Status::is_refused;
    for (std::size_t position = 0; position < check.width; ++position)
      rights_.push_back(&check.right[position]);
    for (std::size_t row = 0; row * check.width < check.size; ++row) {
      Memo memo;
      check.with_left(row, memo, [&](const auto& subject) { run_row(subject, row); });
    }
    // What is no constant expression for another reason, such as a call of a function that is not
    // constexpr, would fail a build. That shows in the first cases, which are cheap to try.
    if (constexpr Tally tried = tally<Make, 128>; tried.stuck && tally_.failures == 0)
      fail(tried.first_failure, [](Sentence& sentence) {
        sentence << "cannot be worked out: it is no constant expression";
      });
    if (tally_.failures > most_listed)
      print_failure(*listed_, (about_check(check) << "and ")
                                      .number(static_cast<double>(tally_.failures - most_listed), 1)
                                  << " more");
    if (tally_.failures == 0 && tally_.matched == 0)
      print_failure(*listed_, about_check(check) << matches_nothing);
    return tally_.failures == 0 && tally_.matched > 0 ? Status::holds : Status::fails;
  }

private:
  static constexpr auto& check = check_of<Make>;
  static constexpr std::size_t most_listed = 100'000;
  using Check = decltype(Make{}());

  void fail(std::size_t number, auto explain) {
    if (++tally_.failures > most_listed) return;
    Sentence sentence = about_case(check, number);
    explain(sentence);
    bool is_first = true;
    check.for_each_subject(number, [&](const auto& record) {
      if (is_first) print_failure(*listed_, sentence, kind_of(record), record.id);
      is_first = false;
    });
    if (is_first) print_failure(*listed_, sentence);
  }

  TSRULES_RARE void fail_as_tested(std::size_t number) {
    fail(number, [&](Sentence& sentence) {
      check.template with_failure<typename Check::PlainTests>(
          number, [&](const auto& result) { describe(sentence, result); });
    });
  }

  void run_row(const auto& subject, std::size_t row) {
    number_ = row * check.width;
    if (setjmp(breakage.start) != 0) {
      catch_traps();
      fail(number_, [](Sentence& sentence) {
        if (breakage.why == nullptr) describe(sentence, breakage.undecided);
        else sentence << "cannot be worked out: " << breakage.why;
      });
      number_ = number_ + 1;
    }
    run_rest_of_row(subject, row);
  }

  /// Apart from `run_row`, as a function that calls `setjmp` is hardly optimised.
  [[gnu::noinline]] void run_rest_of_row(const auto& subject, std::size_t row) {
    check.run(subject, rights_.data() + (number_ - row * check.width), number_,
              (row + 1) * check.width, tally_, [&](std::size_t number) { fail_as_tested(number); });
  }

  const Listed* listed_;
  std::vector<const typename Check::Right*> rights_;
  Tally tally_;
  /// The case that is running, which must be up to date when it breaks.
  volatile std::size_t number_ = 0;
};

template <class Make>
bool enlist(const char* file, int line, Make /*make*/) {
  listed_checks.push_back(
      {file, line, [](const Listed& listed) { return Lister<Make>{listed}.run(); }});
  return true;
}

} // namespace tsrules::detail

// NOLINTNEXTLINE(misc-definitions-in-headers): the file of checks is the whole program
int main(int argc, char** argv) {
  using namespace tsrules::detail;
  is_for_tool = argc > 1 && std::string_view{argv[1]} == "--for-tool";
  catch_traps();
  std::size_t holding = 0;
  Status worst = Status::holds;
  for (const Listed& listed : listed_checks) {
    const Status status = listed.run(listed);
    holding += status == Status::holds ? 1U : 0U;
    worst = tsrules::max(worst, status);
  }
  if (!is_for_tool) std::printf("%zu of %zu checks hold\n", holding, listed_checks.size());
  return static_cast<int>(worst);
}

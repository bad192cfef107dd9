// Finds what compiles in a check but does not mean what it seems to, from the check's text.
//
// The fields are plain ints, so no overload can catch `a.cost / b.cost` or `5 < u.cost < 100`.
#pragma once

#include "field_names.hpp"

namespace tsrules::detail {

class ExpressionReader {
public:
  /// What to write instead, or nothing.
  std::string_view advice;

  constexpr explicit ExpressionReader(std::string_view text) : rest_{text} {
    while (advice.empty() && next_token()) take_token();
    end_clause(false);
  }

private:
  static constexpr std::string_view real_calls =
      " Figure Real double float value_or least greatest ratio cells seconds cells_per_second top_speed"
      " speed_on damage_per_hit damage_per_second damage_per_cost damage_per_load hits_to_kill"
      " time_to_kill toughness rock_distance rock_per_hit rock_size rock_force shots_per_load"
      " unload_time rearm_time sustained_damage_per_second healing_per_second"
      " self_healing_per_second price build_time land_figure drive_target immune_weight cap_weight ";
  static constexpr std::string_view real_names = " double float least_rock rock_cap ";
  static constexpr std::string_view passing_calls = " min max abs ";
  static constexpr std::string_view conditions =
      " below at_most exactly at_least above between within ";

  /// What is known of a factor, or of all that stands inside a pair of brackets.
  struct Facts {
    bool is_real = false;
    bool is_leptons = false;
    /// A number from 1 to 255, which as a distance is surely meant in cells.
    bool is_small = false;
    bool is_literal = false;
  };

  struct Level {
    /// Before the bracket; empty for a plain group.
    std::string_view callee{};
    int argument = 0;
    Facts factor{};
    bool has_factor = false;
    int factors_in_term = 0;
    bool term_is_real = false;
    bool divides = false;
    Facts terms{};
    int terms_in_clause = 0;
    int comparisons = 0;
    bool is_negated = false;
    bool follows_logic = false;
    bool any_real = false;
  };

  static constexpr bool is_among(std::string_view name, std::string_view names) {
    for (auto at = names.find(name); !name.empty() && at != std::string_view::npos;
         at = names.find(name, at + 1))
      if (names[at - 1] == ' ' && names[at + name.size()] == ' ') return true;
    return false;
  }
  static constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static constexpr bool is_in_name(char c) {
    return is_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  }

  constexpr Level& level() { return levels_[depth_]; }
  constexpr void refuse(std::string_view why) { advice = advice.empty() ? why : advice; }

  [[nodiscard]] constexpr bool is_number() const {
    return is_digit(token_[0]) || (token_[0] == '.' && token_.size() > 1);
  }

  constexpr bool next_token() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (rest_.empty()) return false;
    const auto at = [&](std::size_t index) { return index < rest_.size() ? rest_[index] : '\0'; };
    std::size_t length = 1;
    if (is_digit(at(0)) || (at(0) == '.' && is_digit(at(1)))) {
      while (is_in_name(at(length)) || at(length) == '.' || at(length) == '\'') ++length;
    } else if (is_in_name(at(0))) {
      while (is_in_name(at(length))) ++length;
    } else if (at(0) == '"' || at(0) == '\'') {
      for (; length < rest_.size() && at(length) != at(0); ++length)
        length += at(length) == '\\' ? 1U : 0U;
      ++length;
    } else if (is_among(rest_.substr(0, 2), " && || == != <= >= -> :: << >> ") && at(1) != ' ') {
      length = 2;
    }
    token_ = rest_.substr(0, length);
    rest_.remove_prefix(token_.size());
    return true;
  }

  /// Skips the arguments of a template, as in `vehicle<"HARV">`, if the `<` opens those.
  constexpr bool skip_template_arguments() {
    const std::size_t end = rest_.find('>');
    if (name_.empty() || end == std::string_view::npos) return false;
    if (rest_.starts_with('"')) {
      rest_.remove_prefix(rest_.find('>', rest_.find('"', 1)) + 1);
      return true;
    }
    for (const char c : rest_.substr(0, end))
      if (!is_in_name(c) && c != ':' && c != ',' && c != ' ') return false;
    if (name_ != "abilities" && !rest_.substr(end + 1).starts_with('(') &&
        !rest_.substr(end + 1).starts_with('{'))
      return false;
    if (is_among(rest_.substr(0, end), real_calls)) name_ = "double";
    rest_.remove_prefix(end + 1);
    return true;
  }

  constexpr void take_token() {
    if (token_ == "<" && skip_template_arguments()) return;
    const bool is_name =
        is_in_name(token_[0]) && !is_number() && !is_among(token_, " and or not return ");
    if (is_name) take_name();
    else if (is_number() || token_[0] == '"') take_literal();
    else if (is_among(token_, " ( [ { ")) open();
    else if (is_among(token_, " ) ] } ")) close();
    else if (is_among(token_, " . -> :: ")) level().has_factor = false;
    else take_operator();
    name_ = is_name ? token_ : "";
  }

  constexpr void take_name() {
    const bool is_cast = level().has_factor && level().factor.is_real; // as in (double) u.cost
    level().term_is_real = level().term_is_real || is_cast;
    level().factor = {is_among(token_, real_fields) || is_among(token_, real_names),
                      is_among(token_, lepton_fields)};
    level().has_factor = true;
  }

  constexpr void take_literal() {
    int whole = 0;
    std::size_t at = 0;
    for (; at < token_.size() && is_digit(token_[at]) && whole < 256; ++at)
      whole = whole * 10 + (token_[at] - '0');
    const bool is_real = is_number() && !token_.starts_with("0x") &&
                         token_.find_first_of(".eE") != std::string_view::npos;
    const bool is_zero = token_.find_first_of("123456789") == std::string_view::npos;
    const bool is_small = is_number() && whole < 256 && !is_zero &&
                          token_.find_first_of("xeE") == std::string_view::npos;
    level().factor = {is_real, false, is_small, true};
    level().has_factor = true;
  }

  constexpr void open() {
    if (depth_ + 1 == most_levels) {
      refuse("its brackets nest too deep");
      return;
    }
    const bool is_group = token_ == "(" && !level().has_factor;
    const std::string_view callee = is_group ? "" : token_ == "[" || name_.empty() ? token_ : name_;
    levels_[++depth_] = {callee};
  }

  constexpr void close() {
    if (depth_ == 0) return;
    end_term();
    const Level inner = level();
    end_clause(false);
    --depth_;
    if (inner.callee.empty())
      level().factor = {inner.any_real, inner.terms.is_leptons && inner.comparisons == 0};
    else if (is_among(inner.callee, passing_calls))
      level().factor = {inner.any_real, inner.terms.is_leptons};
    else if (inner.callee != "[") level().factor = {is_among(inner.callee, real_calls)};
    level().has_factor = true;
  }

  constexpr void take_operator() {
    Level& now = level();
    if (is_among(token_, " * / % ")) {
      end_factor();
      now.divides = token_ == "/";
    } else if (is_among(token_, " + - ")) {
      if (now.has_factor) end_term();
    } else if (is_among(token_, " ! not ")) {
      now.is_negated = now.is_negated || (now.comparisons == 0 && now.terms_in_clause == 0);
    } else if (is_among(token_, " < > <= >= == != ")) {
      end_term();
      if (++now.comparisons > 1)
        refuse(
            "a < b < c compares true or false with c; write between(b, a, c), or join two tests with &&");
      if (now.is_negated && token_ != "==" && token_ != "!=")
        refuse("! applies before a comparison does; write !(a < b)");
    } else if (token_ == ",") {
      take_comma();
    } else {
      end_clause(is_among(token_, " && || and or "));
    }
  }

  constexpr void take_comma() {
    Level& now = level();
    if (now.callee.empty()) refuse("a comma drops the test before it; join tests with &&");
    // The arguments of a condition are one comparison, but for the tolerance of `within`.
    const bool is_compared =
        is_among(now.callee, conditions) && (now.callee != "within" || now.argument > 0);
    if (is_compared) end_term();
    else end_clause(false);
    ++now.argument;
  }

  constexpr void end_factor() {
    Level& now = level();
    if (!now.has_factor) return;
    now.term_is_real = now.term_is_real || now.factor.is_real;
    if (now.divides && !now.term_is_real)
      refuse("/ on whole numbers drops the fraction; write ratio(a, b)");
    now.any_real = now.any_real || now.term_is_real;
    now.has_factor = now.divides = false;
    ++now.factors_in_term;
  }

  constexpr void end_term() {
    end_factor();
    Level& now = level();
    if (now.factors_in_term == 0) return;
    const Facts term = now.factors_in_term == 1 ? now.factor : Facts{};
    now.terms = {false, now.terms.is_leptons || term.is_leptons,
                 now.terms.is_small || term.is_small, term.is_literal};
    if (now.terms.is_leptons && now.terms.is_small)
      refuse("a range is stored in leptons, 256 to a cell; write cells(weapon.range)");
    ++now.terms_in_clause;
    now.factors_in_term = 0;
    now.term_is_real = false;
  }

  constexpr void end_clause(bool at_logic) {
    end_term();
    Level& now = level();
    if ((at_logic || now.follows_logic) && now.terms_in_clause == 1 && now.terms.is_literal)
      refuse(
          "a number or a text alone counts as true; write each test in full, as in a == 1 || a == 2");
    now = {.callee = now.callee,
           .argument = now.argument,
           .follows_logic = at_logic,
           .any_real = now.any_real};
  }

  static constexpr int most_levels = 32;

  std::string_view rest_;
  std::string_view token_;
  /// The token before, if that was a name.
  std::string_view name_;
  Level levels_[most_levels]{};
  int depth_ = 0;
};

} // namespace tsrules::detail

"""Misuse of the library does not compile, or stops with a message."""

import re
from pathlib import Path

from support import SAMPLE, compile_cpp, generate, run

PRELUDE = """#include <tsrules/batch.hpp>
#include <tsrules/editable.hpp>
#include <tsrules/tsrules.hpp>
#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <string>
using namespace tsrules;
using game::rules;
inline constexpr auto& harv = game::vehicle<"HARV">;
"""
REFUSED = [
    "ground_speed(harv, house(rules), {.crate = false})",
    "carried_damage(rules.weapons[0], house(rules), {.crate = true})",
    "rules.lands[Armor::heavy]",
    "rules.vehicles[2.9]",
    "EditableRules{rules}.rules()",
]
STOPPED = {
    "std::exit(harv.primary->damage)": "empty reference",
    "map.edit(defaults::weapon)": "no type of that ID",
    "reload_delays(table, {weapon, two, zero, zero}, zero, delay)": "length",
    "zero[0] = 1, reload_delays(table, {weapon, zero, zero, zero}, zero, delay)": "never filled",
    (
        "zero[0] = 8, reload_delays(table, {weapon, zero, zero, zero}, std::span{two, 1}, delay)"
    ): "past the end",
}


def test_a_wrong_kind_of_value_does_not_compile(compiler):
    generate(*SAMPLE)
    lines = "".join(f"void f{n}() {{ (void){text}; }}\n" for n, text in enumerate(REFUSED))
    errors = compile_cpp(PRELUDE + lines, compiler=compiler, check=False).err
    first = PRELUDE.count("\n") + 2
    assert set(map(int, re.findall(r"test\.cpp:(\d+):\d+: error", errors))) == set(
        range(first, first + len(REFUSED))
    )


def test_a_wrong_value_stops_with_a_message_and_ordinary_uses_work():
    generate(*SAMPLE)
    cases = "".join(f"case {n}: {text}; break;" for n, text in enumerate(STOPPED))
    program = f"""{PRELUDE}int main(int, char** arguments) {{
  EditableRules map{{rules}};
  const auto table = precompute<ReloadTable>(rules, Houses<8>{{house(rules)}});
  std::uint16_t weapon[1]{{}};
  std::uint8_t zero[1]{{}}, two[2]{{}};
  int delay[1];
  switch (std::atoi(arguments[1])) {{ {cases} }}
  const std::string id{{harv.id}};
  return std::ranges::count_if(objects(rules), [&](auto& type) {{ return type.id == id; }}) ==
  1 ? 0 : 1;
}}"""
    compile_cpp(program, "-o", "test.exe")
    assert run("./test.exe", len(STOPPED)).status == 0
    for number, words in enumerate(STOPPED.values()):
        assert words in run("./test.exe", number, check=False).err


def test_across_a_shared_library_references_are_equal_and_a_table_is_baked_once():
    generate(*SAMPLE)
    shared = (
        f"{PRELUDE}constexpr Houses<2> houses{{house(rules), house(rules)}};\nstatic "
        "constexpr auto& table = precomputed<ReloadTable, rules, houses>;\n"
    )
    exported = (
        '[[gnu::visibility("default")]] Ref<Weapon> gun() { return game::vehicle<"TANK">.primary; }'
    )
    compile_cpp(PRELUDE + exported, "-shared", "-fPIC", "-fvisibility=hidden", "-o", "libgun.so")
    compile_cpp(shared + "const void* other() { return &table; }", "-c", "-o", "other.o")
    main = (
        "Ref<Weapon> gun(); const void* other(); int main() { return gun() == "
        'game::weapon<"120mm"> && other() == &table ? 0 : 1; }'
    )
    compile_cpp(shared + main, "other.o", Path("libgun.so").resolve(), "-o", "test.exe")
    assert run("./test.exe").status == 0

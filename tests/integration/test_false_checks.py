"""A false statement never holds, and `tsrules check` agrees with a build."""

import re

from support import SAMPLE, compile_cpp, generate, tsrules, write

PRELUDE = """#include <tsrules/balance.hpp>
using game::rules;
constexpr auto& harv = game::vehicle<"HARV">;
constexpr auto& tank = game::vehicle<"TANK">;
"""
FLAMES = "above(damage_per_hit(rules, u, Armor::heavy), 50)"

# For the one vehicle that is named, a condition; and words of its failure.
FALSE = [
    ("MOLE", f"u.primary && {FLAMES}", "flames"),
    ("MOLE", f"!({FLAMES})", "flames"),
    ("MOLE", f"{FLAMES} || false", "flames"),
    ("MOLE", f"!(u.primary && {FLAMES})", "flames"),
    ("HARV", "at_most(ratio(u.cost, tank.cost), 1.2)", "is 1.529"),
    ("HARV", 'u.id != "harv"', "false"),
    ("SCOUT", "exactly(u.armor, tank.armor)", "is light, must be heavy"),
    ("RAIDER", 'u.owner == "GDI"', "RAIDER"),
    ("WAGON", "1.0 * u.strength / u.cost > 0.3", "divides by zero"),
    ("WAGON", "!(0.0 * u.strength / u.cost > 0.3)", "divides by zero"),  # a NaN
    ("HARV", "u.cost * 2'000'000 < 5", "overflow"),
    ("HARV", "rules.aircraft[u.index + 2].cost >= 0", "past the end"),
    ("HARV", "u.primary->damage >= 0", "empty reference"),
]
REFUSED = [
    ("at_most(u.cost / tank.cost, 1.2)", "ratio("),
    ("at_least(tank.primary->range, 20)", "cells("),
    ("5 < u.cost < 100", "between("),
    ("u.cost", "compar"),
    ("u.cost > 9999, u.cost > 0", "&&"),
]
SLIPS = [
    ("u.primary.range > 0", "write primary->range"),
    ("tank.primary->warhead->verses[3] > 0", "verses[Armor::heavy]"),
    ("at_most(u.weight, 100%)", "write 100 / 100.0"),
    ("hits_to_kill(rules, u, u, {.target = {}, .attacker = {}}) > 0", ".attacker before .target"),
]


def each(name, condition):
    return f'TSRULES_CHECK_EACH("c", u, rules.vehicles, u.id == "{name}", {condition});\n'


def both_ways(checks, compiler):
    """The line numbers that a build rejects, its errors, and what `tsrules check` makes of the
    same."""
    generate(*SAMPLE)
    errors = compile_cpp(
        PRELUDE + checks, "-w", "-fsyntax-only", compiler=compiler, check=False
    ).err
    rejected = {int(line) for line in re.findall(r"^test\.cpp:(\d+):\d+: error", errors, re.M)}
    return rejected, errors, tsrules("check", *SAMPLE, "--checks", "test.cpp")


def test_a_false_check_fails_both_ways(compiler, monkeypatch):
    monkeypatch.setenv("CXX", compiler)
    in_a_filter = (
        'TSRULES_CHECK_EACH("c", u, rules.vehicles, u.primary && '
        f'u.id == "MOLE" && {FLAMES}, true);\n'
    )
    true = each(
        "HARV", 'u.id == "harv" && tank.owner == "GDI" && at_least(tank.primary->range, 1280)'
    )
    rejected, _, ran = both_ways(
        "".join(each(name, text) for name, text, _ in FALSE) + in_a_filter + true, compiler
    )
    assert rejected == set(range(6, 7 + len(FALSE)))
    *failures, _, summary = ran.out.splitlines()
    assert summary == f"1 of {len(FALSE) + 2} checks hold"
    for failure, words in zip(failures, [*(words for *_, words in FALSE), "flames"], strict=True):
        assert words in failure


def test_a_misleading_spelling_is_refused_with_the_right_one(compiler, monkeypatch):
    monkeypatch.setenv("CXX", compiler)
    rejected, _, ran = both_ways("".join(each("HARV", text) for text, _ in REFUSED), compiler)
    assert rejected == set(range(6, 6 + len(REFUSED)))
    assert ran.status == 2
    assert [words for _, words in REFUSED if words not in ran.out + ran.err] == []


def test_a_slip_in_the_spelling_gets_one_plain_line():
    checks = (
        "#include <game/rules.hpp>\n" + PRELUDE + "".join(each("HARV", text) for text, _ in SLIPS)
    )
    ran = tsrules("check", *SAMPLE, "--checks", write("c.cpp", checks))
    assert [words for _, words in SLIPS if words not in ran.err] == []


def test_each_map_is_checked_alone():
    checks = write(
        "c.cpp", "#include <game/rules.hpp>\n" + PRELUDE + each("HARV", "below(u.weight, 2)")
    )
    maps = write("a.map", "[HARV]|Weight=3"), write("b.map", "[Basic]|Name=B")
    ran = tsrules("check", *SAMPLE, "--checks", checks, "--each", *maps)
    assert ran.status == 1
    assert ran.out.startswith("a.map:2: error: c: HARV: is 3")
    assert "1 of 2 maps break no further check" in ran.out

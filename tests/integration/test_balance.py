"""Balance checks, as static_asserts and through `tsrules check`."""

import re
import shutil
import textwrap
from itertools import groupby
from pathlib import Path

import pytest

from support import ROOT, SAMPLE, commit_all, compile_cpp, generate, run, shell, tsrules, write

RULES, _, ART = SAMPLE
BALANCE = ROOT / "rules" / "balance.cpp"
PRELUDE = "#include <tsrules/balance.hpp>\nusing game::rules;\n"

# A check, and what it says when it fails on the sample.
FAILING = {
    '_EACH("light", u, rules.vehicles, u.crusher, below(u.weight, 3))':
        ["light", "TANK", "is 3.5", "must be below 3", "and 2 more"],
    '_EACH("close", u, rules.vehicles, u.weight < 5, at_most(u.weight, 3.9))':
        ["close", "HOWITZER", "is 3.9000001", "must be at most 3.9"],
    ('_EACH("rate", w, rules.weapons, w.use_fire_particles, '
    'damage_per_second(rules, w, Armor::none) > 1)'):
        ["rate", "Torch", "not modelled: its flames do the", "harm"],
    '_EACH("filter", u, rules.aircraft, damage_per_second(rules, u, u) > 1, true)':
        ["filter", "GUNSHIP", "undefined: it cannot target that", "and 1 more"],
    '_EACH("armed", u, objects(rules), u.id == "POWER", u.primary->damage > 0)':
        ["armed", "POWER", "cannot be worked out: the next", "error says why"],
    '_EACH("value", u, rules.infantry, true, ratio(u.strength, u.cost) < 9)':
        ["value", "CIVILIAN", "undefined: a division by zero"],
    '_EACH("nobody", u, rules.aircraft, u.harvester, true)':
        ["nobody", "it matches no type"],
    '_EACH("plain", u, rules.aircraft, u.ammo == 4, u.crusher)':
        ["plain", "GUNSHIP", "the condition is false"],
    ('_PAIRS("duel", a, rules.buildings, t, rules.aircraft, a.sam && '
    't.ammo == 4, hits_to_kill(rules, a, t) != 8)'):
        ["duel", "SAMSITE", "against GUNSHIP", "is 8", "must not be exactly 8"],
    '("near", within(1, hits_to_kill(rules, game::weapon<"120mm">, game::vehicle<"HARV">), -0.25))':
        ["near", "is 13", "must be within 1 of -0.25"],
}  # fmt: skip
CHECKS = PRELUDE + "".join(f"TSRULES_CHECK{check};\n" for check in FAILING)


def errors_in(output):
    """The first on each line. A case that cannot be worked out has a second, which says why."""
    errors = [
        line
        for line in output.splitlines()
        if ": error: " in line and "include/tsrules" not in line
    ]
    return [next(same_line) for _, same_line in groupby(errors, lambda line: line.split(":")[:2])]


def test_each_failure_is_one_error_on_the_users_line_that_says_what_is_wrong(compiler):
    generate(*SAMPLE)
    errors = errors_in(compile_cpp(CHECKS, compiler=compiler, check=False).err)
    assert [re.findall(r'\{"(.*?)"\}', error) for error in errors] == list(FAILING.values())
    assert [error.split(":")[:2] for error in errors] == [
        ["test.cpp", str(4 + n)] for n in range(len(FAILING))
    ]


def test_under_cpp26_it_is_a_sentence(need):
    generate(*SAMPLE)
    ran = compile_cpp(
        CHECKS, "-std=c++26", "-fsyntax-only", compiler=need("clang++-19"), check=False
    )
    assert errors_in(ran.err)[0].endswith(": light: TANK: is 3.5, must be below 3, and 2 more")


def test_the_same_file_as_a_program_lists_every_offender(compiler):
    generate(*SAMPLE)
    compile_cpp(CHECKS, "-DTSRULES_LIST_OFFENDERS", "-o", "list.exe", compiler=compiler)
    ran = run("./list.exe", check=False)
    lines = ran.out.splitlines()
    assert ran.status == 1
    assert lines[:3] == [
        "test.cpp:4: error: light: TANK: is 3.5, must be below 3",
        "test.cpp:4: error: light: WALKER: is 3.5, must be below 3",
        "test.cpp:4: error: light: FORTRESS: is 6, must be below 3",
    ]
    firsts = [next(same) for _, same in groupby(lines[3:-1], lambda line: line.split(":")[1])]
    only_in_a_build = ("and 1 more", "cannot be worked out: the next", "error says why")
    for line, phrases in zip(firsts, list(FAILING.values())[1:], strict=True):
        assert all(phrase in line for phrase in phrases if phrase not in only_in_a_build)
    assert "POWER: cannot be worked out: it follows an empty reference" in ran.out
    assert lines[-1] == "0 of 10 checks hold"


def test_a_heavy_harvester_fails_the_samples_checks_by_name(compiler):
    generate(*SAMPLE, write("patch.ini", "[HARV]|Weight=2.5"))
    ran = compile_cpp(f'#include "{BALANCE}"', compiler=compiler, check=False)
    (error,) = errors_in(ran.err)
    assert re.findall(r'\{"(.*?)"\}', error) == [
        "no harvester cracks ice",
        "HARV",
        "is 2.5",
        "must be below 2",
    ]


def test_check_passes_despite_warnings_and_names_the_ini_line_of_an_offender():
    ran = tsrules("check", *SAMPLE, write("patch.ini", "[HARV]|Armour=wood"), "--checks", BALANCE)
    assert ran.status == 0
    assert ran.out.endswith(
        "[unknown-key]\nfigures are for the OpenTS manual (profile "
        "manual), in a skirmish\n13 of 13 checks hold\n"
    )

    ran = tsrules(
        "check", *SAMPLE, write("patch.ini", "[HARV]|Cost=1|Weight=2.5"), "--checks", BALANCE
    )
    assert ran.status == 1
    assert ran.out.startswith(
        "patch.ini:3: error: no harvester cracks ice: HARV: is 2.5, must be below 2 ["
    )


def test_with_no_checks_it_still_compiles_the_tables():
    ran = tsrules("check", *SAMPLE)
    assert ran.status == 0
    assert ran.out.endswith("the tables compile; there are no checks to run\n")


def test_a_check_can_compare_with_the_baseline():
    checks = f"""#include <baseline/rules.hpp>
#include <game/rules.hpp>
{PRELUDE}TSRULES_CHECK_EACH("prices", unit, objects(rules), counterpart(baseline::rules, unit),
    within(100, unit.cost, counterpart(baseline::rules, unit)->cost));"""
    arguments = (*SAMPLE, write("patch.ini", "[TANK]|Cost=1000|[VehicleTypes]|0=NEW|[NEW]|Cost=1"))
    ran = tsrules("check", *arguments, "--checks", write("c.cpp", checks), "--baseline", RULES)
    assert "patch.ini:2: error: prices: TANK: is 1000, must be within 100 of 850 [c.cpp:" in ran.out
    assert "exists only with --baseline" in tsrules("check", *arguments, "--checks", "c.cpp").err


def test_a_mistake_in_the_checks_file_is_shown_briefly():
    checks = f"""#include <game/rules.hpp>
{PRELUDE}TSRULES_CHECK_EACH("x", u, rules.vehicles, true, u.wieght < 2);"""
    ran = tsrules("check", *SAMPLE, "--checks", write("c.cpp", checks))
    assert ran.status == 2
    assert ran.err.startswith("c.cpp: error: it does not compile:\n")
    assert re.search(r"c\.cpp:4:.*wieght", ran.err)
    assert (
        "gone.cpp: error: cannot read it" in tsrules("check", *SAMPLE, "--checks", "gone.cpp").err
    )


@pytest.mark.parametrize(
    ("value", "note"),
    [
        ('game::vehicle<"HARF">.cost', "no vehicle is named HARF; did you mean HARV?"),
        ('game::key<"Points">(game::vehicle<"HARV">)', "exists only with --keys"),
    ],
)
def test_a_name_that_the_tables_lack_gets_its_mend(compiler, monkeypatch, value, note):
    monkeypatch.setenv("CXX", compiler)
    checks = f'#include <game/rules.hpp>\nTSRULES_CHECK("x", above({value}, 0));'
    assert note in tsrules("check", *SAMPLE, "--checks", write("c.cpp", checks)).err


@pytest.mark.parametrize(
    ("chosen", "words"), [("", "no C++ compiler found"), ("nope++", "CXX is nope++")]
)
def test_no_compiler_gets_a_clear_message(monkeypatch, chosen, words):
    monkeypatch.setenv("PATH", str(Path.cwd()))
    monkeypatch.setenv("CXX", chosen)
    assert words in tsrules("check", *SAMPLE, "--checks", BALANCE).err


def test_the_example_mods_workflow_step_passes_on_a_new_branch_and_on_a_new_layer(monkeypatch):
    shutil.copytree(ROOT / "examples" / "mod", ".", dirs_exist_ok=True)
    workflow = Path(".github/workflows/balance.yml").read_text()
    step = textwrap.dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1])
    commit_all()
    write(
        "tsrules.toml",
        Path("tsrules.toml").read_text().replace('"patch.ini"', '"patch.ini", "new.ini"'),
    )
    write("new.ini", "[TANK]|Cost=950|")
    for before in ("0" * 40, "HEAD"):
        monkeypatch.setenv("BEFORE", before)
        assert shell(step).out.startswith("figures are for the 1999 executable")
        assert "3 of 3 checks hold" in Path("report.md").read_text()

"""Real rules files. These tests are skipped where there are none."""

import json
import re
from pathlib import Path

import pytest

from support import compile_cpp, compiled_json, generate, tsrules, write
from tsrules.loading.loader import load
from tsrules.loading.model import Inputs
from tsrules.schema.kinds import TABLES

PATCH = "cncnet/Veteran Balance Patch.ini"


def test_the_worked_examples_hold_on_cncnets_rules(cncnet):
    generate(*cncnet, "--profile", "opents")
    generate(*cncnet, "--profile", "original", name="original")
    generate(cncnet[0], *cncnet[2:], "--profile", "opents", name="base")
    still = write("still.ini", "[General]|CurleyShuffle=no")
    generate(cncnet[0], still, *cncnet[2:], "--profile", "opents", name="still")
    compile_cpp(f'#include "{Path(__file__).with_name("cncnet_examples.cpp")}"')


def test_what_each_country_of_a_large_mod_builds(corpus, compiler):
    generate(corpus / "globotech/Rules.ini")
    sizes = {"GDI": 24 + 12 + 8 + 4, "Nod": 22 + 16 + 9 + 3, "TMF": 26 + 12 + 7 + 3}
    asserts = (
        f'static_assert(game::rules.buildable(game::country<"{c}">).size() == {n});'
        for c, n in sizes.items()
    )
    compile_cpp("#include <tsrules/tsrules.hpp>\n" + "".join(asserts), compiler=compiler)


def test_the_retail_tables_hold_every_expected_value(corpus, retail, compiler):
    tables = compiled_json(*retail, compiler=compiler)
    expected = json.loads((corpus / "expected" / "stock-firestorm-skirmish.json").read_text())
    for name, wanted in expected.items():
        pairs = (
            zip(wanted, tables[name], strict=True)
            if isinstance(wanted, list)
            else [(wanted, tables[name])]
        )
        for record, ours in pairs:
            assert {key: ours[key] for key in record} == record


def test_the_worked_examples_hold_on_the_retail_rules(retail, compiler):
    generate(*retail)
    generate(*retail, "--profile", "opents", name="lockstep")
    compile_cpp(f'#include "{Path(__file__).with_name("retail_examples.cpp")}"', compiler=compiler)


@pytest.mark.parametrize(
    ("files", "art", "counts"),
    [
        (
            ["retail/RULES.INI", "retail/LANGRULE-de.INI"],
            ["retail/ART.INI"],
            (35, 24, 8, 170, 43, 22, 29, 4),
        ),
        (["cncnet/Rules.ini"], ["cncnet/Art.ini"], (46, 28, 8, 182, 54, 27, 34, 4)),
        (["rubicon/rules.ini"], [], (56, 39, 13, 213, 126, 41, 61)),
        (["tsr/rules.ini"], [], (75, 39, 15, 251, 90, 42, 62)),
        (["globotech/Rules.ini"], [], (163, 107, 18)),
        (
            ["cncnet/Rules.ini", "cncnet/Firestrm.ini", PATCH, "cncnet/the_hills_have_eyes.map"],
            [],
            (),
        ),
    ],
)
def test_each_set_has_its_types_and_compiles(corpus, compiler, files, art, counts):
    generate(*(corpus / file for file in files), *(f"--art={corpus / file}" for file in art))
    sizes = [
        f"game::rules.{table}.size() == {n}"
        for table, n in zip(TABLES.values(), counts, strict=False)
    ]
    compile_cpp("".join(f"static_assert({size});" for size in sizes), compiler=compiler)


def test_parents_and_language_files_give_their_values(corpus):
    def values(kind, name, *files):
        inputs = Inputs([str(corpus / file) for file in files])
        return load(inputs).tables[kind].find(name).values

    outpost = values("vehicle", "MOUTPN", "rubicon/rules.ini")
    assert (outpost["Strength"], outpost["Speed"]) == (400, 10)
    assert (
        values("vehicle", "REPAIR", "retail/RULES.INI", "retail/LANGRULE-de.INI")["Name"]
        == "Dépanneuse"
    )


def test_lint_finds_the_live_mistakes_and_keeps_retail_short(corpus, retail):
    patched = tsrules("lint", corpus / "cncnet/Rules.ini", corpus / PATCH).out
    assert "[STNK] Armour is not a key, so Armor stays light; did you mean Armor?" in patched
    assert "[EliteRaiderCannon] has no ROF" in patched
    mapped = tsrules(
        "lint", corpus / "cncnet/Rules.ini", corpus / "cncnet/the_hills_have_eyes.map"
    ).out
    (message,) = re.findall(r".*\.map:\d+: warning.*", mapped)
    assert "[Slimer] leaves out Verses" in message
    findings = tsrules("lint", *retail).out
    of_references = findings.count("[unknown-name]") + findings.count("[listed-twice]")
    assert len(findings.splitlines()) - of_references < 25
    assert "[lost-value]" not in findings
    assert "TWLT024" in findings


@pytest.mark.parametrize("profile", ["opents", "original", "vinifera"])
def test_no_crash_is_reported_for_rules_that_run(retail, cncnet, profile):
    for files in (retail, cncnet):
        assert "[crash]" not in tsrules("lint", *files, "--profile", profile).out


def test_one_check_names_the_users_of_the_patchs_broken_elite_weapons(corpus):
    checks = """#include <game/rules.hpp>
using game::rules;
TSRULES_CHECK_EACH("elite weapons are a modest upgrade", unit, objects(rules),
    unit.elite && damage_per_second(rules, unit.primary, Armor::heavy).defined(),
    at_most(damage_per_second(rules, unit.elite, Armor::heavy) /
            damage_per_second(rules, unit.primary, Armor::heavy), 1.6));"""
    rules = corpus / "cncnet/Rules.ini"
    options = ("--baseline", rules, "--checks", write("elite.cpp", checks), "--report", "report.md")
    ran = tsrules("check", rules, corpus / PATCH, *options)
    assert set(re.findall(r"modest upgrade: (\w+)", ran.out)) >= {"BGGY", "ART2", "GAARTY"}
    assert re.search(r"\(BGGY\) \| \*\*\w+\*\* in attack", Path("report.md").read_text())

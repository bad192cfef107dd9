"""What the 1999 executable reads differently."""

import pytest

from support import BASE, ids, layers, loaded, tsrules, value


def cost(text, profile):
    return value(loaded(BASE, text, profile=profile), "vehicle", "T", "Cost")


@pytest.mark.parametrize(
    ("text", "in_opents", "in_1999"),
    [
        ("[T]|Sight=2|[T]|Cost=1|", 1, 0),  # only one copy of a section is read
        ("[T]|Sight=1|Cost=5", 5, 0),  # a last line with no line break
        ("\ufeff[T]|Cost=5|", 5, 0),
        ("[T]|Cost=1500|Cost=100|", 100, 1500),  # the sort swaps two equal items
    ],
)
def test_the_grammar_is_the_executables(text, in_opents, in_1999):
    assert (cost(text, "opents"), cost(text, "original")) == (in_opents, in_1999)


def test_overrides_and_free_units_are_the_executables():
    text = "[InfantryTypes]|0=e2|[e2]|Explodes=no|[BuildingTypes]|0=B|[B]|FreeUnit=NEW|"
    original, opents = (loaded(BASE, text, profile=name) for name in ("original", "opents"))
    assert [value(rules, "infantry", "E2", "Explodes") for rules in (original, opents)] == [
        True,
        False,
    ]
    assert [ids(rules, "vehicle") for rules in (original, opents)] == [["T", "NEW"], ["T"]]


@pytest.mark.parametrize("text", ["[H]|Verses=100%,50%|", "[T]|Weight=abc|"])
def test_what_would_crash_it_or_store_rubbish_is_an_error(text):
    ran = tsrules("generate", *layers(BASE, text), "--profile", "original", "-o", "rules.hpp")
    assert ran.status != 0
    assert "2.ini:2: error: " in ran.err


def test_a_loader_is_only_for_the_engines_profiles():
    ran = tsrules(
        "generate", *layers(BASE), "--profile", "original", "-o", "a.hpp", "--loader", "b.hpp"
    )
    assert ran.status == 2
    assert "opents" in ran.err

"""What format 1 said, it still says. The files were written by version 0.1.1."""

import json
import shutil

from support import ROOT, compiled_json, tsrules

STORED = ROOT / "tests" / "formats"


def is_part_of(old, new):
    if isinstance(old, dict):
        return all(is_part_of(value, new[key]) for key, value in old.items() if key != "checksum")
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_part_of, old, new))
    return old == new


def test_the_tables_json_only_gained_fields():
    arguments = (STORED / "rules.ini", "--schema", STORED / "schema-1.toml")
    shield = 'static_assert(game::key<"Shield">(game::vehicle<"T">) == 7);'
    assert is_part_of(
        json.loads((STORED / "tables-1.json").read_text()),
        compiled_json(*arguments, asserting=shield),
    )


def test_lints_json_has_the_same_fields():
    shutil.copy(STORED / "rules.ini", ".")
    old = json.loads((STORED / "lint-1.json").read_text())
    new = json.loads(
        tsrules("lint", "rules.ini", "--schema", STORED / "schema-1.toml", "--json").out
    )
    for finding in (*old["findings"], *new["findings"]):
        assert finding.pop("message")  # the wording is free to change
    assert is_part_of(old, new)

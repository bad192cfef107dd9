import csv
import os
from pathlib import Path

import pytest

from support import BASE, ROOT, loaded
from tsrules.ini.grammar import parse
from tsrules.loading.sections import SectionReader

FOLDER = Path(os.environ.get("TSRULES_VECTORS", ROOT / "tests" / "vectors")).resolve()


def name_or_none(text):
    return None if text == "none" else text


def names(text):
    return tuple(filter(None, text.split(",")))


# For each reader: a key that has it, and how the vector file spells its values.
KEYS = {
    "int": ("vehicle", "Cost", int),
    "bool": ("vehicle", "Explodes", "true".__eq__),
    "float": ("vehicle", "Weight", float),
    "speed": ("weapon", "Speed", int),
    "object_speed": ("vehicle", "Speed", int),
    "lepton": ("weapon", "Range", int),
    "armor": ("vehicle", "Armor", str),
    "verses": ("warhead", "Verses", lambda text: tuple(map(float, names(text)))),
    "abilities": ("vehicle", "EliteAbilities", names),
    "speedtype": ("vehicle", "SpeedType", name_or_none),
    "locomotor": ("vehicle", "Locomotor", str),
    "reference": ("vehicle", "Secondary", name_or_none),
    "limpet": ("warhead", "LimpetFactor", int),
    "land": ("land", "Track", float),
    "burst": ("weapon", "Burst", int),
}


def rows(name):
    return list(csv.DictReader((FOLDER / name).read_text().splitlines()))


@pytest.fixture
def read():
    """Sets the previous value directly, as some that the vectors use cannot be written."""
    rules = loaded(BASE)

    def read(kind, key, text, previous):
        table = rules.tables[kind]
        record = table.records[0]
        record.values[key] = previous
        section = parse("vector", f"[S]\nOther=1\n{key}={text}").sections["S"]
        SectionReader(rules, table).read(record, section, rules.layers[0])
        return getattr(record.values[key], "id", record.values[key])

    return read


def test_every_reader_gives_the_vectors_value(read):
    vectors = rows("values.csv")
    assert {row["reader"] for row in vectors} == KEYS.keys()
    for row in vectors:
        kind, key, spelled = KEYS[row["reader"]]
        stored = read(kind, key, row["text"], spelled(row["previous"]))
        assert repr(stored) == repr(spelled(row["expected"])), row


def test_the_generator_scales_speed_as_the_library_does(read):
    for row in rows("speed_scale.csv"):
        assert read("weapon", "Speed", row["written"], int(row["previous"])) == int(row["stored"])

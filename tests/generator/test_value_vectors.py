import csv
import json
import os
from pathlib import Path

import pytest

from support import BASE, ROOT, compiled_json, generate, layers, loaded, output_of, value
from tsrules.header.cpp import identifier
from tsrules.ini.grammar import parse
from tsrules.loading.sections import SectionReader
from tsrules.schema.kinds import LOCOMOTORS

FOLDER = Path(os.environ.get("TSRULES_VECTORS", ROOT / "tests" / "vectors")).resolve()
ROUNDINGS = [("manual", ""), ("original", "original/")]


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


RECORDS = {
    "vehicle": ("T", 'game::vehicle<"T">'),
    "weapon": ("W", 'game::weapon<"W">'),
    "warhead": ("H", 'game::warhead<"H">'),
    "land": ("Clear", "game::rules.lands[Land::clear]"),
}
FIELD_NAMES = {
    "EliteAbilities": "elite_abilities",
    "SpeedType": "speed_type",
    "LimpetFactor": "limpet_factor",
}
LOADER_PROGRAM = """#include <game/loader.hpp>
#include <cstdio>
using namespace tsrules;
template <class Record, class Value>
void row(const Record& record, Value Record::*field, auto before, auto after, const char* text) {
  EditableRules map{game::rules};
  const auto made = [&](auto value) {
    if constexpr (std::is_same_v<Value, Ref<Weapon>>)
      return *value == 0 ? Value{} : Value{map.add(value, defaults::weapon)};
    else return static_cast<Value>(value);
  };
  const Value previous = made(before);
  map.edit(record).*field = previous;
  game::apply_ini(map, text);
  const Value stored = map.edit(record).*field;
  std::printf("%d ", stored == made(after));
}
#define ROW(of, field, ...) row(of, &std::remove_cvref_t<decltype(of)>::field, __VA_ARGS__)
"""


def in_cpp(reader, stored):
    if reader == "reference":
        return f'"{stored or ""}"'
    if reader == "verses":
        return f"Verses{{{{{', '.join(map(float.hex, stored))}}}}}"
    if reader == "abilities":
        return f"abilities<{', '.join(f'Ability::{name.lower()}' for name in stored)}>"
    if reader == "locomotor":
        return f"Locomotor::{LOCOMOTORS.get(stored, 'unknown').lower()}"
    if reader in ("armor", "speedtype"):
        return f"{'Armor' if reader == 'armor' else 'SpeedType'}::{identifier(stored or 'none')}"
    return stored.hex() if isinstance(stored, float) else str(stored).lower()


def rows(name):
    return list(csv.DictReader((FOLDER / name).read_text().splitlines()))


def reader(profile):
    """Sets the previous value directly, as some that the vectors use cannot be written."""
    rules = loaded(BASE, profile=profile)

    def read(kind, key, text, previous):
        table = rules.tables[kind]
        record = table.records[0]
        record.values[key] = previous
        section = parse("vector", f"[S]\nOther=1\n{key}={text}\n").sections["S"]
        SectionReader(rules, table, table.keys.values()).read(record, section, rules.layers[0])
        return getattr(record.values[key], "id", record.values[key])

    return read


@pytest.mark.parametrize(("profile", "folder"), ROUNDINGS)
def test_every_reader_gives_the_vectors_value(profile, folder):
    vectors, read = rows(f"{folder}values.csv"), reader(profile)
    assert {row["reader"] for row in vectors} == KEYS.keys()
    for row in vectors:
        kind, key, spelled = KEYS[row["reader"]]
        stored = read(kind, key, row["text"], spelled(row["previous"]))
        assert repr(stored) == repr(spelled(row["expected"])), row


@pytest.mark.parametrize(("profile", "folder"), ROUNDINGS)
def test_the_generator_derives_speeds_as_the_library_does(profile, folder):
    read = reader(profile)
    for row in rows(f"{folder}speed_scale.csv"):
        assert read("weapon", "Speed", row["written"], int(row["previous"])) == int(row["stored"])
    for row in rows(f"{folder}ballistic_speed.csv"):
        weapon = f"[W]|Range={int(row['range']) / 256}|[P]|Floater={row['floater']}"
        rules = loaded(
            f"{BASE}[AudioVisual]|Gravity={row['gravity']}|", f"{weapon}|", profile=profile
        )
        assert value(rules, "weapon", "W", "EngineSpeed") == int(row["speed"]), row


def test_the_executable_reads_a_crates_multiplier():
    for row in rows("original/powerup.csv"):
        rules = loaded(f"{BASE}[Powerups]|Speed={row['text']}|", profile="original")
        assert rules.section("Powerups").values["Speed"][-1] == float(row["multiplier"]), row


@pytest.mark.parametrize(("case", "count"), [("first", 1), ("both", 2)])
def test_viniferas_armors_resolve_as_the_vectors_say(case, count):
    folder = FOLDER / "vinifera"
    expected = json.loads((folder / "armors.json").read_text())[case]
    files = [folder / "armors.ini", folder / "armors-patch.ini"][:count]
    found = compiled_json(*files, "--profile", "vinifera")
    assert found["armors"] == expected["armors"]
    assert {v["id"]: v["Armor"] for v in found["vehicles"]} == expected["vehicle_armor"]
    warheads = {warhead["id"]: warhead for warhead in found["warheads"]}
    for name, fields in expected["warheads"].items():
        assert {
            field: warheads[name][field.title().replace("_", "")] for field in fields
        } == fields, name


def test_the_run_time_loader_gives_the_vectors_values():
    vectors = rows("values.csv")
    generate(*layers(BASE), "--loader", "game/loader.hpp")
    calls = []
    for row in vectors:
        kind, key, spelled = KEYS[row["reader"]]
        record, member = RECORDS[kind], FIELD_NAMES.get(key, key.lower())
        before, after = (
            in_cpp(row["reader"], spelled(row[end])) for end in ("previous", "expected")
        )
        text = "".join(
            f"\\{byte:03o}" for byte in f"[{record[0]}]\nOther=1\n{key}={row['text']}\n".encode()
        )
        calls.append(f'ROW({record[1]}, {member}, ({before}), ({after}), "{text}");')
    program = f"{LOADER_PROGRAM}int main() {{ {' '.join(calls)} }}"
    assert output_of(program).split() == ["1"] * len(vectors)

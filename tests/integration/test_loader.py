"""Baking a layer gives what applying it at run time gives."""

import json
import random

import pytest

from support import SAMPLE, compile_cpp, compiled_json, generate, run, write
from tsrules.cli import parse
from tsrules.header.layout import Layout
from tsrules.workspace import Workspace

COLUMNS = ("--keys", "Points,Explosion,DamageSmokeOffset,General.RepairPercent")
PROGRAM = """#include <game/loader.hpp>
#include <tsrules/json.hpp>
#include <fstream>
#include <iostream>
#include <sstream>
int main(int count, char** paths) {
  for (int n = 1; n < count; ++n) {
    std::ostringstream text;
    text << std::ifstream{paths[n], std::ios::binary}.rdbuf();
    tsrules::EditableRules map{game::rules};
    if (game::apply_ini(map, text.str()).refused()) std::cout << "refused\\n";
    else std::cout << map.rules().checksum << "\\n";
    if (n == count - 1) tsrules::write_json(std::cout, map.rules());
  }
}"""

NUMBERS = [
    "0",
    "1",
    "-3",
    "7",
    "250",
    "2.75",
    ".5",
    "35%",
    "1Fh",
    "$10",
    "x",
    "1e2",
    "12 each",
    "3,5",
]
FLAGS = ["yes", "no", "True", "0", "on"]
WEAPONS = ["120mm", "155mm", "Gun", "gun", "Late", "none", "<none>", "W" * 30]
TYPES = ["TANK", "HARV", "tank", "NEW", "E2", "POWER", "RIFLE", "GUNSHIP", "HMEC", "GAWALL"]
OBJECT_KEYS = {
    **dict.fromkeys(
        ["Cost", "Strength", "Speed", "Weight", "Ammo", "Points", "TechLevel"], NUMBERS
    ),
    **dict.fromkeys(["Crusher", "Cyborg", "Immune", "Wall", "Harvester"], FLAGS),
    **dict.fromkeys(["Primary", "Secondary", "Elite"], WEAPONS),
    **dict.fromkeys(["Image", "DeploysInto", "UndeploysInto", "FreeUnit", "Dock"], TYPES),
    "Armor": ["heavy", "WOOD", "plate"],
    "Owner": ["GDI", "Nod,GDI", "GDI, Nod", "Fresh"],
    "Prerequisite": ["POWER,,WORKS", "none"],
    "EliteAbilities": ["FASTER,ROF", "FASTER, ROF"],
    "SpeedType": ["Track", "Legs"],
    "Explosion": ["A,B", "none"],
    "DamageSmokeOffset": ["1,2,3", "4,5"],
    "Name": ["Caf\xe9", "N" * 60],
}
SECTIONS = [
    (
        ["VehicleTypes", "InfantryTypes", "BuildingTypes", "AircraftTypes"],
        dict.fromkeys("012", TYPES),
    ),
    (["Weapons"], dict.fromkeys("01", WEAPONS)),
    (["Houses"], {"0": ["Fresh", "GDI"]}),
    (TYPES, OBJECT_KEYS),
    (TYPES, OBJECT_KEYS),
    (
        WEAPONS,
        dict.fromkeys(["Damage", "ROF", "Range", "Speed", "Burst"], NUMBERS)
        | {
            "Warhead": ["Blast", "ARTYHE", "Head"],
            "Projectile": ["Shell", "Dart"],
            "AttachedParticleSystem": ["RailTrail", "Puff"],
        },
    ),
    (
        ["Shell", "Dart"],
        {"ROT": NUMBERS, "Floater": FLAGS, "Airburst": FLAGS, "AirburstWeapon": WEAPONS},
    ),
    (["Blast", "ARTYHE", "Head"], {"Verses": ["1,2,3,4,5", "50%,-0,.25", "9%"], "Spread": NUMBERS}),
    (["Easy", "Normal", "GDI", "Fresh"], dict.fromkeys(["ROF", "Armor", "Cost"], NUMBERS)),
    (
        ["General", "AudioVisual", "Clear"],
        dict.fromkeys(["Gravity", "RepairPercent", "VeteranROF", "Track"], NUMBERS),
    ),
]


def random_layer(dice):
    lines = []
    for _ in range(dice.randint(1, 25)):
        names, keys = dice.choice(SECTIONS)
        lines.append(dice.choice(["[{}]"] * 9 + [" [{}] ; note", "[{}"]).format(dice.choice(names)))
        for key in dice.choices(list(keys), k=dice.randint(0, 6)):
            spelling = dice.choice(["{}={}"] * 6 + [" {} = {} ;c", "{}=", ";{}={}", "{}:{}"])
            lines.append(spelling.format(key, dice.choice(keys[key])))
    text = dice.choice(["\n", "\r\n"]).join(lines)
    return text.encode(dice.choice(["utf-8", "utf-8-sig", "cp1252"]))


def baked_checksum(*arguments):
    _, options = parse(["generate", *map(str, arguments), "-o", "unused"])
    return str(Layout(Workspace(options).rules).checksum())


def agree(base, maps):
    """The checksum covers every value but the names, which the last map's JSON adds."""
    generate(*base, "--loader", "game/loader.hpp")
    compile_cpp(PROGRAM, "-o", "loader.exe")
    *checksums, applied = run("./loader.exe", *maps).out.split("\n", len(maps))
    assert dict(zip(maps, checksums, strict=True)) == {m: baked_checksum(*base, m) for m in maps}
    assert json.loads(applied) == compiled_json(*base, maps[-1])


@pytest.mark.parametrize("options", [(), ("--profile", "opents", "--campaign")])
def test_on_generated_layers(options):
    dice = random.Random(1999)
    maps = [write(f"{number}.map", random_layer(dice)) for number in range(150)]
    agree((*SAMPLE, *COLUMNS, *options), maps)


def test_on_a_real_map_and_patch(corpus, cncnet):
    maps = [
        corpus / "cncnet" / name
        for name in ("the_hills_have_eyes.map", "Veteran Balance Patch.ini")
    ]
    agree((*cncnet, *COLUMNS), maps)

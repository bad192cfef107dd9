"""Keys beyond the records' fields: KEYS and SCHEMA."""

import pytest

from support import BASE, SAMPLE, compile_cpp, generate, layers, loaded, tsrules, value, write
from tsrules.loading.selection import COLUMN_KINDS
from tsrules.schema.schema import Schema


def test_a_column_has_its_keys_type_default_and_value(compiler):
    patch = (
        "[InfantryTypes]|0=I|[T]|ThreatPosed=25|GuardRange=1.5|Dock=B1,B2|VoiceDie=a,b|Category=AFV"
        "|DamageSmokeOffset=1,2,3|[W]|LaserDuration=200|[General]|BuildSpeed=.5|[IQ]|Harvester=1"
    )
    keys = "ThreatPosed,Crushable,GuardRange,Dock,VoiceDie,Category,DamageSmokeOffset,LaserDuration"
    generate(
        *layers(BASE, patch), "--keys", keys, "--keys", "BuildSpeed,IQ.Harvester,CloakSound,Weeder"
    )
    compile_cpp(
        """using namespace game;
constexpr auto& t = vehicle<"T">;
static_assert(key<"ThreatPosed">(t) == 25 && key<"ThreatPosed">(infantry<"I">) == 0);
static_assert(!key<"Crushable">(t) && key<"Crushable">(infantry<"I">));
static_assert(key<"GuardRange">(t) == 384);
static_assert(key<"Dock">(t).size() == 2 && key<"Dock">(t)[1] == building<"B2">);
static_assert(key<"VoiceDie">(t)[0] == "a" && key<"VoiceDie">(infantry<"I">).empty());
static_assert(key<"Category">(t) == "AFV");
static_assert(key<"DamageSmokeOffset">(t) == std::array{1, 2, 3});
static_assert(key<"LaserDuration">(weapon<"W">) == -56);
static_assert(key<"BuildSpeed">() == 0.5 && key<"BuildSpeed">(rules.general) == 0.5);
static_assert(key<"IQ.Harvester">() == 1 && key<"AudioVisual.CloakSound">().empty());
static_assert(!key<"Weeder">(infantry<"I">));
constexpr auto added = [] { auto type = infantry<"I">; type.index = 9; return type; }();
static_assert(key<"Crushable">(added));""",
        compiler=compiler,
    )


def test_every_key_either_compiles_as_a_column_or_says_why_not(compiler):
    schema = Schema()
    keys = {
        f"{kind}.{name}": schema.find(kind, name)
        for kind in COLUMN_KINDS
        for name in (*schema.rules[kind], *schema.art[kind])
    }
    usable = [name for name, key in keys.items() if not key.unsupported and key.reader != "unread"]
    generate(*SAMPLE, "--keys", ",".join(usable))
    compile_cpp('static_assert(game::key<"Sensors">(game::infantry<"RIFLE">));', compiler=compiler)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("ThreatPosd", "did you mean ThreatPosed?"),
        ("PitchAngle", "a rule that tsrules does not implement"),
        ("AuxSound1", "ask for vehicle.AuxSound1 or"),
        ("IsBase", "never reads it"),
        ("MaxDC", "a kind that has no table"),
    ],
)
def test_a_key_that_cannot_be_tabled_is_a_clear_error(key, words):
    ran = tsrules("generate", *SAMPLE, "--keys", key, "-o", "rules.hpp")
    assert ran.status == 2
    assert words in ran.err


@pytest.mark.parametrize(
    ("kind", "name", "key", "texts", "expected"),
    [
        ("warhead", "H", "WebRadius", ["[H]|WebRadius=9"], 2),
        ("warhead", "H", "WebRadius", ["[H]|WebRadius=9|Webby=yes"], 9),
        ("infantry", "I", "Infiltrate", ["[I]|Infiltrate=no|C4=yes"], True),
        (
            "building",
            "B",
            "TurretAnimDamaged",
            ["[B]|TurretAnim=ABCDEFGHIJKLMNOPQ"],
            "ABCDEFGHIJKLMNO",
        ),
        ("building", "B", "SortCameoAsBaseDefense", ["[B]|IsBaseDefense=yes"], True),
        ("building", "B", "ProductionAnimX", ["[B]|Image=Look"], 7),
        ("projectile", "P", "Selectable", [], False),
        ("vehicle", "T", "DeathFrameRate", [], 1),
        ("projectile", "P", "Image", ["[P]|Image=X", "[P]|AA=yes"], ""),
        ("difficulty", "Easy", "BuildDelay", ["[Easy]|BuildDelay=1", "[Easy]|Cost=1"], 0.03),
        ("LEVITATION", "LEVITATION", "Drag", ["[LEVITATION]|Drag=1"], 0.05),
        ("LEVITATION", "LEVITATION", "Drag", ["[LEVITATION]|Drag=1|[General]|Stray=1"], 1),
        ("Maximums", "Maximums", "Players", ["[Maximums]|Players=2"], 8),
        ("General", "General", "RadarEventColorSpeed", [], 0.05000000074505806),
    ],
)
def test_a_key_follows_its_rule(kind, name, key, texts, expected):
    art = ["[Look]|ProductionAnim=A|ProductionAnimX=1|[B]|ProductionAnimX=7|[T]|DeathFrameRate=-4"]
    rules = loaded(
        BASE + "[InfantryTypes]|0=I|[BuildingTypes]|0=B", *texts, art=art, keys=[f"{kind}.{key}"]
    )
    assert value(rules, kind, name, key) == expected


FORK = """format = 1
[object.int]
Shield = 10
[infantry.int]
Shield = 3
[vehicle."ref:weapon"]
DeathWeapon = ""
[art.vehicle.bool]
Glows = false
[General.float]
ShieldRate = 0.1
"""


def test_a_forks_keys_reach_the_tables_and_the_linter():
    patch = "[T]|Shield=50|DeathWeapon=Boom|Sheild=1|[Boom]|Damage=7|[InfantryTypes]|0=I|[I]|Cost=1"
    inputs = (
        *layers(BASE, patch),
        "--art",
        write("art.ini", "[T]|Glows=yes"),
        "--schema",
        write("fork.toml", FORK),
    )
    (message,) = tsrules("lint", *inputs, "--ignore", "crash,missing-art").out.splitlines()
    assert "did you mean Shield?" in message
    generate(*inputs)
    compile_cpp("""using namespace game;
static_assert(key<"Shield">(vehicle<"T">) == 50 && key<"Shield">(infantry<"I">) == 3);
static_assert(key<"DeathWeapon">(vehicle<"T">)->damage == 7 && key<"Glows">(vehicle<"T">));
static_assert(key<"ShieldRate">() == 0.1);""")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[vehicle.int]|A = = 1|", 2, "not valid TOML"),
        ("format = 2", 1, "format = 1"),
        ("[tank.int]|A = 1", 1, "tank is not a scope"),
        ("[vehicle.integer]|A = 1", 1, "integer is not a reader"),
        ("[vehicle]|A = 1", 2, "[scope.reader]"),
        ("[vehicle.int]|A = { defualt = 1 }", 2, "defualt"),
        ('[vehicle.float]|A = "x"', 2, "needs a default"),
        ('[vehicle.int]|A = "ten"', 2, "needs a default"),
        ("[vehicle.int]|A = { default = 1, cap = 3 }", 2, "does not suit"),
        ('[vehicle.bool]|A = { default = true, follows = "Nobody" }', 2, "Nobody"),
        ("[vehicle.bool]|A = { default = true, only_with = 3 }", 2, "only_with"),
        ("[vehicle.float]|Speed = 1", 2, "cannot be redefined"),
    ],
)
def test_a_bad_schema_is_an_error_on_its_line(text, line, words):
    ran = tsrules("lint", *SAMPLE, "--schema", write("fork.toml", text))
    assert ran.err.startswith(f"fork.toml:{line}: error: ")
    assert words in ran.err

"""Generated headers, compiled."""

import random
import re
from pathlib import Path

import pytest

import synthetic
from support import BASE, ROOT, SAMPLE, compile_cpp, compiled_json, generate, layers, write


def test_any_text_in_an_id_or_a_name_stays_that_text(compiler):
    dice = random.Random(4)
    pieces = [
        *"\"\\'?%{}<>/*#&$`@ \t\x7f09azAZé€\U0001f680",
        "*/",
        "??/",
        "{{ 1 }}",
        "<b>",
        "\\u0041",
        "\u202e",
    ]

    def text(most, *more):
        return "".join(dice.choices([*pieces, *more], k=dice.randint(1, most))).strip() or "x"

    names = {}
    while len(names) < 150:
        name = text(12).encode()[:24].decode(errors="ignore").strip()
        if name.encode().lower() not in (other.encode().lower() for other in names):
            names[name] = text(20, "=1+1", "]", "[", ",")
    names |= {"é1": "one", "É1": "other", "a@": "\\", "a`": "*/"}  # alike but for a case bit
    ini = "".join(
        f"[VehicleTypes]\n{n}={i}\n[{i}]\nName={name}\n"
        for n, (i, name) in enumerate(names.items())
    )
    ini += f"[Weapons]\n0={'x' * 23}é\n"
    each_is_found = """static_assert([] {
      for (const auto& type : game::rules.vehicles)
        if (game::rules.vehicles.index_of(type.id) != type.index) return false;
      return !game::rules.aircraft.contains("NONE");
    }());"""
    tables = compiled_json(
        write("odd.ini", ini.encode()), compiler=compiler, asserting=each_is_found
    )
    assert {vehicle["id"]: vehicle["Name"] for vehicle in tables["vehicles"]} == names
    assert tables["weapons"][0]["id"] == "x" * 23 + "\ufffd"


def test_json_spells_values_as_the_ini_does():
    odd = "{00000001-0002-0003-0004-00000000000a}"
    tables = compiled_json(*layers(BASE, f"[T]|Locomotor={odd}|SpeedType=?|EliteAbilities=c4,rof"))
    assert (tables["format"], tables["profile"], tables["has_art"]) == (1, "manual", False)
    expected = {
        "Locomotor": odd.upper(),
        "SpeedType": None,
        "EliteAbilities": ["ROF", "C4"],
        "Elite": None,
    }
    assert tables["vehicles"][0].items() >= (expected | {"Primary": "W", "Armor": "light"}).items()


def test_a_misspelt_name_is_an_error_on_the_users_line_that_shows_it(compiler):
    generate(*SAMPLE)
    errors = compile_cpp(
        'int speed = game::vehicle<"HARF">.speed;', compiler=compiler, check=False
    ).err
    first = next(line for line in errors.splitlines() if "error" in line)
    assert first.startswith("test.cpp:2:")
    assert "HARF" in first


def test_900_types_need_no_limit_flags(compiler):
    rules, art = synthetic.write(3.4, Path("large"))
    header = generate(rules, "--art", art)
    found = re.findall(r'id = \{\{(".+")\}\},\n.+index = (\d+),\n.+Kind::(\w+)', header)
    assert len(found) >= 900
    lookups = "\n".join(
        f"static_assert(game::{kind}<{name}>.index == {n});" for name, n, kind in found
    )
    compile_cpp(
        f"""#include <tsrules/balance.hpp>
#include <tsrules/batch.hpp>
{lookups}
TSRULES_CHECK_EACH("all die", type, objects(game::rules), true,
    hits_to_kill(game::rules, game::rules.weapons[0], type, {{.altitude = Altitude::ground}}) > 0);
using namespace tsrules;
constexpr Houses<1> houses{{house(game::rules)}};
static_assert(precomputed<ReloadTable, game::rules, houses>.layout.rows == 184);
static_assert(precomputed<DamageTable, game::rules, houses>.layout.rows == 184);
static_assert(precomputed<VehicleSpeedTable, game::rules, houses>.layout.rows == 156);""",
        compiler=compiler,
    )


@pytest.mark.parametrize("flags", [("-O2",), ("-O3", "-march=native", "-ffast-math")])
def test_a_call_with_constant_arguments_compiles_to_a_constant(compiler, flags):
    generate(*SAMPLE)
    calls = {
        'ground_speed(game::vehicle<"HARV">, gdi, {.throttle = 0.5})': 6,
        'drive_speed(game::rules, game::vehicle<"HARV">, house(game::rules))': 8,
        'reload_range(game::weapon<"120mm">, gdi).greatest': 82,
        'reload_delay(game::vehicle<"TANK">, gdi, {.rank = Rank::elite}, FixedRoll{})': 66,
        'rock_size(tank, rock_force(game::warhead<"Blast">, 150), 256) > 0.0143F': 1,
        'dealt_damage(70, game::warhead<"Piercing">, tank, gdi, {.distance = 18})': 35,
        'static_cast<int>(ice_outcome(game::rules, game::vehicle<"TANK">))': 1,
    }
    source = """#include <tsrules/tsrules.hpp>
using namespace tsrules;
inline constexpr const ObjectType& tank = game::vehicle<"TANK">;
inline constexpr House gdi = house(game::rules, game::country<"GDI">, Difficulty::normal);
"""

    def machine_code(expressions):
        functions = "".join(
            f"int f{n}() {{ return {each}; }}\n" for n, each in enumerate(expressions)
        )
        assembly = compile_cpp(source + functions, *flags, "-S", "-o-", compiler=compiler).out
        return re.sub(r"\.L\w+", "", assembly)

    # The same code means no table, no start-up code and no allocation either.
    assert machine_code(calls) == machine_code(calls.values())


def test_only_the_tools_include_boost():
    generate(*SAMPLE)
    light = "".join(f"#include <tsrules/{name}.hpp>\n" for name in ("tsrules", "batch", "balance"))
    assert "boost" not in compile_cpp(light, "-M").out
    assert "boost/hana" in compile_cpp("#include <tsrules/json.hpp>", "-M").out


def test_x87_arithmetic_is_refused_for_evaluators_only_with_the_flags_to_use(need):
    generate(*SAMPLE)
    x87 = {"compiler": need("x86_64-linux-gnu-g++"), "check": False}
    assert compile_cpp("", "-fsyntax-only", "-mfpmath=387", **x87).status == 0
    ran = compile_cpp("#include <tsrules/tsrules.hpp>", "-fsyntax-only", "-mfpmath=387", **x87)
    assert "-msse2 -mfpmath=sse" in ran.err


def test_everything_compiles_for_windows_after_its_macros_without_exceptions(need):
    generate(*SAMPLE, "--keys", "ThreatPosed", "--loader", "game/loader.hpp")
    Path("boost").symlink_to("/usr/include/boost")
    uses = "".join(
        f'#include "{ROOT / name}"\n'
        for name in ("rules/balance.cpp", "examples/engine/battle.hpp")
    )
    source = f"""#include <tsrules/batch.hpp>
#include <game/loader.hpp>
#include <tsrules/json.hpp>
{uses}
inline int threat(tsrules::EditableRules& map) {{
  game::apply_ini(map, "");
  return game::key<"ThreatPosed">(map.edit(game::vehicle<"HARV">));
}}"""
    # libstdc++ asks windows.h for no min and max, where MSVC's library lets it define them.
    standard = ("array", "bit", "charconv", "cstring", "ostream", "span", "utility", "vector")
    prelude = "".join(f"#include <{name}>\n" for name in (*standard, "windows.h"))
    write("prelude.hpp", prelude + "#define min(a, b) oops\n#define max(a, b) oops\n")
    flags = (
        "-include",
        "prelude.hpp",
        "-isystem",
        ".",
        "-fno-exceptions",
        "-fno-rtti",
        "-O2",
        "-c",
    )
    compile_cpp(source, *flags, compiler=need("x86_64-w64-mingw32-g++"))

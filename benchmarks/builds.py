"""Times what a build pays: generating, compiling, and the commands that have no target."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import synthetic
from results import Ratio, Time
from timing import COMPILERS, FOLDER, ROOT, TSRULES, Command, compiling, generating, once, seconds

_SOURCES = {
    "empty": "".join(
        f"#include <{name}>\n" for name in ("array", "cstdint", "span", "string_view")
    ),
    "tables": """#include <game/rules.hpp>
#include <tsrules/tsrules.hpp>
const tsrules::Rules& rules() { return game::rules; }""",
    "loader": """#include <game/loader.hpp>
bool refuses(std::string_view text) {
  tsrules::EditableRules map{game::rules};
  return game::apply_ini(map, text).refused();
}""",
    "literal": "int main() { return 1; }",
    "constant": """#include <game/rules.hpp>
#include <tsrules/tsrules.hpp>
constexpr tsrules::House owner = tsrules::house(game::rules);
int main() { return tsrules::ground_speed(game::rules.vehicles[0], owner, {.throttle = 0.5}); }""",
    "checks": """#include <game/rules.hpp>
#include <tsrules/balance.hpp>
TSRULES_CHECK_EACH("sweep", type, objects(game::rules), true,
    hits_to_kill(game::rules, game::rules.weapons[0], type).value_or(1) >= 1);""",
}


def _compile(compiler: str, folder: Path, source: str, *flags: str) -> Command:
    path = folder / f"{source}.cpp"
    path.write_text(_SOURCES[source])
    return compiling(compiler, path, folder, *flags)


def _targets(
    size: str, inputs: Command, folder: Path, most: tuple[float, float]
) -> Iterator[Ratio | Time]:
    generate = generating(inputs, folder)
    floor, ours = seconds((sys.executable, "-c", "import jinja2"), generate, rounds=15)
    yield Ratio(f"generate, {size}, against importing Jinja2", "Python", floor / ours, 1 / most[0])
    yield Ratio(f"generate, {size}, against 300 MB", "Python", 300 / once(generate)[1], 1)
    yield Time(f"generate, {size} (ms)", "Python", ours * 1000)
    for family, compiler in COMPILERS.items():
        build = f"{family} -O2"
        pair = (_compile(compiler, folder, source, "-c") for source in ("empty", "tables"))
        floor, ours = seconds(*pair, rounds=9)
        yield Ratio(
            f"compile, {size}, against four standard headers", build, floor / ours, 1 / most[1]
        )
        yield Time(f"compile, {size} (ms)", build, ours * 1000)
        for source in ("literal", "constant"):
            once(_compile(compiler, folder, source, "-s"))
        literal, constant = (
            (folder / f"{name}.out").stat().st_size for name in ("literal", "constant")
        )
        yield Ratio(
            f"size of a program of constants, {size}, against a literal",
            build,
            literal / constant,
            1,
        )


def _others(size: str, inputs: Command, folder: Path) -> Iterator[Time]:
    once(generating(inputs, folder))
    for family, compiler in COMPILERS.items():
        (sweep,) = seconds(_compile(compiler, folder, "checks", "-c"), rounds=3)
        yield Time(f"compile a check over every type, {size} (ms)", f"{family} -O2", sweep * 1000)
    commands: dict[str, Command] = {
        "lint": ("lint",),
        "explain": ("explain", "--show", "General"),
        "query": ("query", "--format", "csv"),
        "diff": ("diff", "--baseline", inputs[0]),
        "check": ("check", "--checks", folder / "checks.cpp"),
        "report": ("check", "--report", folder / "report.html"),
    }
    for name, options in commands.items():
        (taken,) = seconds((*TSRULES, *options, *inputs), rounds=3)
        yield Time(f"{name}, {size} (ms)", "Python", taken * 1000)


def _commands(inputs: Command, folder: Path, player_map: Path) -> Iterator[Ratio]:
    query: Command = (
        *TSRULES,
        "query",
        *inputs,
        "--figure",
        "damage_per_second",
        "--against",
        "heavy",
    )
    for family, compiler in COMPILERS.items():
        once(query, CXX=compiler)
        floor, ours = seconds(generating(inputs, folder), query, rounds=9, CXX=compiler)
        yield Ratio("query, against generate", f"{family} -O2", floor / ours, 1 / 3)
    maps = [Path(shutil.copy(player_map, folder / f"{number}.map")) for number in range(100)]
    one, each = seconds(
        (*TSRULES, "lint", *inputs, player_map),
        (*TSRULES, "lint", *inputs, "--each", *maps),
        rounds=3,
    )
    yield Ratio("lint --each of 100 maps, against 100 commands", "Python", 100 * one / each, 5)


def _loader(inputs: Command, folder: Path) -> Iterator[Time]:
    once((*generating(inputs, folder), "--loader", folder / "game" / "loader.hpp"))
    for family, compiler in COMPILERS.items():
        taken, _ = once(_compile(compiler, folder, "loader", "-c"))
        yield Time("compile a call of apply_ini (ms)", f"{family} -O2", taken * 1000)


def _report_growth(small: Command, large: Command, folder: Path) -> Iterator[Ratio]:
    """With a baseline from which every armed type has changed."""
    page, patch = folder / "growth.html", folder / "patch.ini"
    patch.write_text("[Normal]\nFirePower=1.5\n")
    costs = [
        (
            *once((*TSRULES, "check", *inputs, patch, "--baseline", inputs[0], "--report", page)),
            page.stat().st_size,
        )
        for inputs in (small, large)
    ]
    for what, at_one, at_ten in zip(("time", "memory", "size"), *costs, strict=True):
        yield Ratio(
            f"a report's {what} at 900 types, against 9,000", "Python", at_one / at_ten, 1 / 12
        )


def measure(inputs: Command, player_map: Path) -> Iterator[Ratio | Time]:
    print("timing the generator and the compilers", flush=True)
    folder = FOLDER / "builds"

    def made(scale: float) -> Command:
        rules_file, art_file = synthetic.write(scale, folder / f"x{scale}")
        return rules_file, "--art", art_file

    sample = (ROOT / "rules" / "rules.ini", "--art", ROOT / "rules" / "art.ini")
    yield from _targets("retail size", inputs, folder, (3, 2.5))
    yield from _targets("ten times retail", made(10), folder, (10, 6))
    yield from _commands(inputs, folder, player_map)
    yield from _loader(inputs, folder)
    yield from _others("sample", sample, folder)
    yield from _others("900 types", made(3.4), folder)
    yield from _report_growth(made(3.4), made(34), folder)

"""Times what a build pays: generating, compiling, and the commands that have no target."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import synthetic
from hot_paths import COMPILERS, ROOT
from results import Ratio, Time

Command = Sequence[str | Path]

_TSRULES = (sys.executable, "-m", "tsrules")
_SOURCES = {
    "empty": "".join(
        f"#include <{name}>\n" for name in ("array", "cstdint", "span", "string_view")
    ),
    "tables": """#include <game/rules.hpp>
#include <tsrules/tsrules.hpp>
const tsrules::Rules& rules() { return game::rules; }""",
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


def _once(command: Command) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    environment = os.environ | {"PYTHONPATH": str(ROOT / "codegen")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def _seconds(*commands: Command, rounds: int) -> list[float]:
    """The median of each, taking turns."""
    samples = [[_once(command)[0] for command in commands] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*samples, strict=True)]


def _compile(compiler: str, folder: Path, source: str, *flags: str) -> Command:
    path = folder / f"{source}.cpp"
    path.write_text(_SOURCES[source])
    includes = ("-I", ROOT / "include", "-I", folder)
    return (compiler, "-std=c++20", "-O2", *includes, *flags, path, "-o", path.with_suffix(".out"))


def _generate(inputs: Command, folder: Path) -> Command:
    return (*_TSRULES, "generate", *inputs, "-o", folder / "game" / "rules.hpp")


def _targets(
    size: str, inputs: Command, folder: Path, most: tuple[float, float]
) -> Iterator[Ratio | Time]:
    generate = _generate(inputs, folder)
    floor, ours = _seconds((sys.executable, "-c", "import jinja2"), generate, rounds=15)
    yield Ratio(f"generate, {size}, against importing Jinja2", "Python", floor / ours, 1 / most[0])
    yield Ratio(f"generate, {size}, against 300 MB", "Python", 300 / _once(generate)[1], 1)
    yield Time(f"generate, {size} (ms)", "Python", ours * 1000)
    for family, compiler in COMPILERS.items():
        build = f"{family} -O2"
        pair = (_compile(compiler, folder, source, "-c") for source in ("empty", "tables"))
        floor, ours = _seconds(*pair, rounds=9)
        yield Ratio(
            f"compile, {size}, against four standard headers", build, floor / ours, 1 / most[1]
        )
        yield Time(f"compile, {size} (ms)", build, ours * 1000)
        for source in ("literal", "constant"):
            _once(_compile(compiler, folder, source, "-s"))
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
    _once(_generate(inputs, folder))
    for family, compiler in COMPILERS.items():
        (sweep,) = _seconds(_compile(compiler, folder, "checks", "-c"), rounds=3)
        yield Time(f"compile a check over every type, {size} (ms)", f"{family} -O2", sweep * 1000)
    commands: dict[str, Command] = {
        "lint": ("lint",),
        "explain": ("explain", "--show", "General"),
        "check": ("check", "--checks", folder / "checks.cpp"),
        "report": ("check", "--report", folder / "report.html"),
    }
    for name, options in commands.items():
        (taken,) = _seconds((*_TSRULES, *options, *inputs), rounds=3)
        yield Time(f"{name}, {size} (ms)", "Python", taken * 1000)


def measure(rules: Sequence[str], art: Sequence[str]) -> Iterator[Ratio | Time]:
    print("timing the generator and the compilers", flush=True)
    folder = ROOT / "build" / "bench" / "builds"

    def made(scale: float) -> Command:
        rules_file, art_file = synthetic.write(scale, folder / f"x{scale}")
        return rules_file, "--art", art_file

    given = (*rules, *(f"--art={path}" for path in art))
    sample = (ROOT / "rules" / "rules.ini", "--art", ROOT / "rules" / "art.ini")
    large = made(10)
    yield from _targets(
        "given files" if given else "retail size", given or made(1), folder, (3, 2.5)
    )
    yield from _targets("ten times retail", large, folder, (10, 6))
    yield from _others("sample", sample, folder)
    yield from _others("given files" if given else "900 types", given or made(3.4), folder)

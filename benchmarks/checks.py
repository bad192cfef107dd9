"""Times checks over pairs: in a build, and through `tsrules check`."""

import subprocess
import sys
from collections.abc import Iterator

import synthetic
from results import Ratio, Time
from timing import COMPILERS, FOLDER, ROOT, TSRULES, Command, compiling, generating, once

_VERSION_0_1_1 = "7e4f805"
_TEN_LARGE_MODS = 34
_CHECK = """#include <game/rules.hpp>
#include <tsrules/balance.hpp>
using game::rules;
TSRULES_CHECK_PAIRS("pairs", a, objects(rules), t, objects(rules),
    time_to_kill(rules, a, t).defined(), at_least(time_to_kill(rules, a, t), 0));
"""
_SWEEP = """#include <game/rules.hpp>
#include <tsrules/tsrules.hpp>
int main() {
  using game::rules;
  for (const auto& a : objects(rules))
    for (const auto& t : objects(rules))
      if (time_to_kill(rules, a, t).defined() && !at_least(time_to_kill(rules, a, t),
      0).holds()) return 1;
}
"""


def measure(inputs: Command) -> Iterator[Ratio | Time]:
    print("timing checks over pairs", flush=True)
    folder, old = FOLDER / "checks", FOLDER / "version-0.1.1"
    for made in (folder, old):
        made.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(("git", "-C", ROOT, "archive", _VERSION_0_1_1))
    subprocess.run(("tar", "-xC", old), input=archive, check=True)
    check, sweep = folder / "check.cpp", folder / "sweep.cpp"
    check.write_text(_CHECK)
    sweep.write_text(_SWEEP)

    once(generating(inputs, folder))
    once(
        (
            sys.executable,
            old / "bin" / "tsrules",
            "generate",
            *inputs,
            "-o",
            old / "game" / "rules.hpp",
        )
    )
    for family, compiler in COMPILERS.items():
        before, _ = once(compiling(compiler, check, old, "-c", root=old))
        ours, megabytes = once(compiling(compiler, check, folder, "-c"))
        yield Ratio("pairs in a build, against version 0.1.1", f"{family} -O2", before / ours, 5)
        yield Ratio("pairs in a build, against 1 GB", f"{family} -O2", 1000 / megabytes, 1)
        yield Time("pairs in a build (ms)", f"{family} -O2", ours * 1000)

    rules, art = synthetic.write(_TEN_LARGE_MODS, folder)
    large = (rules, "--art", art)
    for family, compiler in COMPILERS.items():
        steps = (
            generating(large, folder),
            compiling(compiler, sweep, folder),
            [folder / "sweep.out"],
        )
        floor = sum(once(step)[0] for step in steps)
        ours, _ = once((*TSRULES, "check", *large, "--checks", check), CXX=compiler)
        yield Ratio(
            "check over pairs of 9,000 types, against a program",
            f"{family} -O2",
            floor / ours,
            1 / 1.5,
        )
        yield Time("check over pairs of 9,000 types (ms)", f"{family} -O2", ours * 1000)

"""Builds the battle for each toolchain, and sets its times against the targets."""

import subprocess
from collections.abc import Iterator

from results import Ratio, Time
from timing import COMPILERS, FOLDER, ROOT, Command, compiling, generating, once

# A profile, flags, and the least ratio over all calls and for each one.
_BUILDS = {
    "": ("manual", (), 1 / 1.1, 1 / 1.5),
    ", portable": ("manual", ("-DTSRULES_PORTABLE",), 1 / 1.5, None),
    ", 32-bit SSE2": (
        "manual",
        ("-m32", "-msse2", "-mfpmath=sse", "-idirafter/usr/include/x86_64-linux-gnu"),
        1 / 1.5,
        None,
    ),
    ", -O0": ("manual", ("-O0",), 1 / 5, None),
    ", original": ("original", (), 2, None),
}


def measure(inputs: Command) -> Iterator[Ratio | Time]:
    print("timing the battle", flush=True)
    folder = FOLDER / "battle"
    for suffix, (profile, flags, over_all, for_each) in _BUILDS.items():
        once(generating((*inputs, "--profile", profile), folder))
        for family, compiler in COMPILERS.items():
            once(
                compiling(
                    compiler,
                    ROOT / "benchmarks" / "battle" / "main.cpp",
                    folder,
                    "-DNDEBUG",
                    *flags,
                )
            )
            for line in subprocess.check_output(folder / "main.out", text=True).splitlines():
                name, baseline, ours = line.split("\t")
                build, ratio = f"{family} -O2", float(baseline) / float(ours)
                target = over_all if name == "all calls" else for_each
                yield Time(f"battle{suffix}: {name} (ns)", build, float(ours))
                if target and not name.startswith("a whole"):
                    yield Ratio(f"battle{suffix}: {name}, against by hand", build, ratio, target)
                else:
                    yield Time(f"battle{suffix}: {name} (ratio)", build, ratio)

"""Builds and runs the Google Benchmark program, and sets its times against the targets."""

import json
import re
import statistics
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from results import Ratio, Time
from timing import COMPILERS, ROOT

_FLAGS = {"-O2": "-O2", "native": "-O3 -march=native"}
_SETTINGS = ("format=json", "min_time=0.01", "repetitions=7", "enable_random_interleaving=true")
_TIMES_FAIR = {"reload": 3, "damage": 3, "ground speed": 2, "ice": 2}

Nanoseconds = dict[tuple[str, int], dict[str, float]]
"""For one object, by subject and number of objects, then by variant."""


def _built(folder: Path, options: Sequence[str]) -> Path:
    for command in (
        ("cmake", "-S", str(ROOT), "-B", str(folder), "--preset", "bench", *options),
        ("cmake", "--build", str(folder)),
    ):
        built = subprocess.run(command, capture_output=True, text=True)
        if built.returncode:
            raise SystemExit(built.stdout + built.stderr)
    return folder / "benchmarks" / "benchmarks"


def _samples(program: Path) -> Iterator[tuple[str, float]]:
    """The variants that are compared take turns within seconds, as the clock speed drifts."""

    def output(*settings: str) -> str:
        command = [str(program), *(f"--benchmark_{setting}" for setting in settings)]
        return subprocess.check_output(command, stderr=subprocess.DEVNULL, text=True)

    groups = {re.sub("/.*/", "/.*/", name) for name in output("list_tests=true").splitlines()}
    for group in sorted(groups):
        for run in json.loads(output(f"filter=^{group}$", *_SETTINGS))["benchmarks"]:
            if run.get("error_occurred"):
                raise SystemExit(f"{run['name']}: {run['error_message']}")
            if run["run_type"] == "iteration":
                yield run["name"], run["cpu_time"] / run["objects"]


def _run(program: Path) -> Nanoseconds:
    samples: dict[str, list[float]] = defaultdict(list)
    for name, taken_once in _samples(program):
        samples[name].append(taken_once)

    times: Nanoseconds = defaultdict(dict)
    for name, taken in sorted(samples.items()):
        subject, form, count = name.split("/")
        variant, median = form.partition(",")[0], statistics.median(taken)
        variants = times[subject, int(count)]
        variants[variant] = min(median, variants.get(variant, median))  # a baseline's best form
    return times


def _ratios(subject: str, count: int, ns: dict[str, float]) -> Iterator[tuple[str, float, float]]:
    if subject.startswith("names"):
        yield (
            f"{subject}, against gperf",
            ns["gperf"] / ns["tsrules"],
            3 if subject == "names" else 2,
        )
    elif subject == "map":
        yield (
            "copy the rules and apply a map, against SimpleIni",
            ns["SimpleIni"] / ns["tsrules"],
            3,
        )
    elif subject == "rocking":
        yield (
            f"batch rocking, {count:,}, against bare divisions",
            ns["bare divisions"] / ns["batch"],
            1 / 1.25,
        )
    elif "fair" in ns:
        yield (
            f"batch {subject}, {count:,}, against fair",
            ns["fair"] / ns["batch"],
            _TIMES_FAIR[subject.partition(" in ")[0]],
        )
    elif "batch" in ns:
        yield f"batch {subject}, {count:,}, against scalar", ns["scalar"] / ns["batch"], 2


def measure(rules: Sequence[str], art: Sequence[str], player_map: Path) -> Iterator[Ratio | Time]:
    inputs = (
        f"-DTSRULES_BENCH_RULES={';'.join(rules)}",
        f"-DTSRULES_BENCH_ART={';'.join(art)}",
        f"-DTSRULES_BENCH_MAP={player_map}",
    )
    for family, compiler in COMPILERS.items():
        for level, flags in _FLAGS.items():
            build = f"{family} {level}"
            print(f"building and running with {build}", flush=True)
            options = (f"-DCMAKE_CXX_COMPILER={compiler}", f"-DCMAKE_CXX_FLAGS={flags}", *inputs)
            folder = ROOT / "build" / "bench" / build.replace(" ", "")
            for (subject, count), ns in _run(_built(folder, options)).items():
                yield from (
                    Ratio(name, build, *rest) for name, *rest in _ratios(subject, count, ns)
                )
                prefix = "" if subject == "other" else f"{subject}, {count:,}: "
                yield from (Time(f"{prefix}{variant} (ns)", build, ns[variant]) for variant in ns)

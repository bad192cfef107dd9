"""Runs and times commands."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "build" / "bench"
COMPILERS = {"g++": "g++", "clang": "clang++-19"}
TSRULES = (sys.executable, ROOT / "bin" / "tsrules")

Command = Sequence[str | Path]


def once(command: Command, **variables: str) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    environment = os.environ | {"TSRULES_CACHE": str(FOLDER / "cache")} | variables
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def seconds(*commands: Command, rounds: int, **variables: str) -> list[float]:
    """The median of each, taking turns."""
    samples = [[once(command, **variables)[0] for command in commands] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*samples, strict=True)]


def generating(inputs: Command, folder: Path) -> Command:
    return (*TSRULES, "generate", *inputs, "-o", folder / "game" / "rules.hpp")


def compiling(compiler: str, source: Path, folder: Path, *flags: str, root: Path = ROOT) -> Command:
    """Into `folder`, where the generated headers are."""
    includes = ("-I", root / "include", "-I", folder)
    return (
        compiler,
        "-std=c++20",
        "-O2",
        *includes,
        *flags,
        source,
        "-o",
        folder / f"{source.stem}.out",
    )

"""Finds the user's C++ compiler, and builds one-file programs against the library."""

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import PROGRAM, InputError, Place

_COMPILERS = ("g++", "clang++", "c++")
_ERROR_LINES = 6
_LONGEST_LINE = 300


class CompileError(InputError):
    def __init__(self, source: Path, lines: Sequence[str], output: str = "") -> None:
        super().__init__(Place(str(source)), "\n".join(("it does not compile:", *lines)))
        self.lines = lines
        self.output = output


def compiler() -> list[str]:
    if chosen := os.environ.get("CXX", "").strip():
        command = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=os.name != "nt")
        if not shutil.which(command[0]):
            raise InputError(PROGRAM, f"CXX is {chosen}, and there is no such program")
        return command
    for name in _COMPILERS:
        if shutil.which(name):
            return [name]
    if importlib.util.find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "c++"]
    text = (
        'no C++ compiler found. To get one, run pip install "./codegen[compiler]" in the folder of '
        "tsrules; or install g++ 12 or clang 14, or later. lint, explain and diff need none"
    )
    raise InputError(PROGRAM, text)


def what_it_does(job: str) -> str:
    """For a note while the compiler runs."""
    is_zig = any("zig" in Path(word).name for word in compiler())
    of_zig = "On its first run, zig also builds its C++ library, which takes a minute or two"
    return f"{job}. {of_zig}" if is_zig else job


def library() -> Path:
    """The headers: in a wheel, a checkout or an installed prefix."""
    package = Path(__file__).resolve().parent
    installed = package.parent / "include-folder.txt"
    relative = [package.parent / installed.read_text().strip()] if installed.exists() else []
    for folder in (*relative, package / "include", package.parents[1] / "include"):
        if (folder / "tsrules" / "tsrules.hpp").is_file():
            return folder
    raise InputError(PROGRAM, "the C++ headers are missing from this installation")


def run(command: Sequence[str | Path], given: bytes = b"") -> tuple[int, str, str]:
    """The exit status, and what it prints on each stream."""
    try:
        ran = subprocess.run(command, input=given, capture_output=True)
    except OSError as error:
        raise InputError(PROGRAM, f"cannot run {command[0]}: {error.strerror}") from None
    out, err = (
        data.decode("utf-8", "surrogateescape").replace("\r\n", "\n")
        for data in (ran.stdout, ran.stderr)
    )
    return ran.returncode, out, err


def build(source: Path, program: Path, flags: Sequence[str | Path]) -> None:
    """The flags are for compiling only, so a sanitizer's library is not linked."""
    compiled = program.with_suffix(".o")
    steps: tuple[Sequence[str | Path], ...] = (
        ("-std=c++20", "-I", library(), *flags, "-c", "-xc++", source, "-o", compiled),
        (compiled, "-o", program),
    )
    for step in steps:
        status, _, output = run([*compiler(), *step])
        if status:
            raise CompileError(source, _errors(output, source), output)


def _errors(output: str, source: Path) -> list[str]:
    """The compiler's first error on each line of the source, without its notes and back-traces."""
    lines = list(dict.fromkeys(output.splitlines()))
    errors = [line for line in lines if "error" in line]
    own: dict[str, str] = {}
    for line in errors:
        if line.startswith(str(source)):
            own.setdefault(line.removeprefix(str(source)).split(":")[1], line)
    callers = [line for line in lines if line.startswith(str(source))]
    chosen = list(own.values()) or errors[:2] + callers[:2] or lines
    return [line[:_LONGEST_LINE] for line in chosen[:_ERROR_LINES]]

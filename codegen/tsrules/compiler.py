"""Builds and runs a one-file C++ program against the library and generated headers."""

import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .errors import PROGRAM, InputError, Place

_COMPILERS = ("g++", "clang++", "c++")
_ERROR_LINES = 8


class CompileError(InputError):
    def __init__(self, source: Path, lines: Sequence[str]) -> None:
        super().__init__(Place(str(source)), "\n".join(("it does not compile:", *lines)))
        self.lines = lines


def _compiler() -> list[str]:
    if chosen := os.environ.get("CXX", "").strip():
        command = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=os.name != "nt")
        if not shutil.which(command[0]):
            raise InputError(PROGRAM, f"CXX is {chosen}, and there is no such program")
        return command
    for name in _COMPILERS:
        if shutil.which(name):
            return [name]
    text = "no C++ compiler found; install g++ 12 or clang 14, or later, or name one in CXX"
    raise InputError(PROGRAM, text)


def _library() -> Path:
    """The nearest include/ above this file: in a wheel, a checkout or an installed prefix."""
    for folder in Path(__file__).resolve().parents:
        if (folder / "include" / "tsrules" / "tsrules.hpp").is_file():
            return folder / "include"
    raise InputError(PROGRAM, "the C++ headers are missing from this installation")


def _run(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


def run_program(source: Path, folder: Path, flags: Sequence[str], arguments: Sequence[str]) -> str:
    """`folder` holds the generated headers. Returns what the program prints."""
    program = Path(tempfile.mkdtemp(dir=folder)) / "program.exe"
    includes = ("-I", str(_library()), "-I", str(folder))
    built = _run([*_compiler(), "-std=c++20", *includes, *flags, "-xc++", source, "-o", program])
    if built.returncode:
        raise CompileError(source, _errors(built.stderr, source))
    ran = _run([program, *arguments])
    if ran.returncode not in (0, 1):
        raise InputError(Place(str(source)), f"its program ended with status {ran.returncode}")
    return ran.stdout


def _errors(output: str, source: Path) -> list[str]:
    """The compiler's first errors in the source, without its notes and template back-traces."""
    lines = list(dict.fromkeys(output.splitlines()))
    errors = [line for line in lines if "error" in line]
    own = [line for line in errors if line.startswith(str(source))]
    callers = [line for line in lines if line.startswith(str(source))]
    return (own or errors + callers or lines)[:_ERROR_LINES]

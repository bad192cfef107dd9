"""Builds the program once for each version of its sources and each compiler, and keeps it."""

import hashlib
import os
import shutil
import tempfile
from pathlib import Path

from ..compiler import build, compiler, library, run, what_it_does
from ..messages import note

_HERE = Path(__file__).parent
_FLAGS = ("-O2", "-DNDEBUG")


def _folder() -> Path:
    if chosen := os.environ.get("TSRULES_CACHE"):
        return Path(chosen)
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")
    return Path(base or os.path.expanduser("~/.cache")) / "tsrules"


def _identity() -> str:
    """Of everything that goes into the program."""
    command = compiler()
    found = os.path.realpath(shutil.which(command[0]) or command[0])
    about = (command, found, os.stat(found).st_mtime_ns, run([*command, "--version"]), _FLAGS)
    digest = hashlib.sha256(ascii(about).encode())
    for source in (
        *sorted(_HERE.glob("*.[ch]pp")),
        *sorted((library() / "tsrules").rglob("*.hpp")),
    ):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:24]


def cached_program(scratch: Path) -> Path:
    """`scratch` takes the program if the cache cannot. Runs side by side may each build it: a
    program appears under its name only once it is whole."""
    program = _folder() / f"figures-{_identity()}.exe"
    if os.path.isfile(program):
        return program
    note(
        what_it_does("building the program that works out the figures, which is done once") + "..."
    )
    try:
        program.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        drafts = tempfile.TemporaryDirectory(dir=program.parent)
    except OSError:
        program = scratch / program.name
        drafts = tempfile.TemporaryDirectory(dir=scratch)
    with drafts as folder:
        draft = Path(folder, program.name)
        build(_HERE / "main.cpp", draft, _FLAGS)
        if not program.exists():  # Windows cannot replace one that another run has started
            draft.replace(program)
    return program

"""Puts questions to the program, and reads its answers."""

import json
import tempfile
from array import array
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..compiler import run
from ..errors import PROGRAM, InputError
from ..header.cpp import WORD
from ..header.layout import Layout
from .cache import cached_program

Answer = float | str | list[float | None]
"""A number, the reason why there is none, or the least and the greatest. A best case has None at
its open end."""
Request = Sequence[int]

NO_TARGET, TYPE_OR_ARMOR, TYPE = range(3)
BUILDABLE, DUELS, FACTS = (2,), (3,), (4,)

_FIGURES = 1
_FOR_MODDERS = {
    "frames": ("seconds", 1 / 15),
    "leptons": ("cells", 1 / 256),
    "leptons a frame": ("cells a second", 15 / 256),
}


class Entry(NamedTuple):
    """A figure of the registry; `registry.hpp` explains the members."""

    number: int
    name: str
    label: str
    unit: str
    assumes: str
    words: str
    better: int
    takes_weapons: bool
    target: int

    @property
    def shown_unit(self) -> tuple[str, float]:
        """A modder's unit, and what to multiply by for it."""
        return _FOR_MODDERS.get(self.unit, (self.unit, 1))


class Side(NamedTuple):
    rank: int = 0
    difficulty: int = 1
    country: int = -1


class Circumstances(NamedTuple):
    """-1 leaves a choice to the game's own rule."""

    attacker: Side = Side()
    target: Side = Side()
    slot: int = -1
    prone: bool = False
    altitude: int = -1
    terrain: int = -1
    distance: int = 0


def figures(
    entry: Entry, subjects: Sequence[int], targets: Sequence[int], given: Circumstances
) -> Request:
    """Its answer is a list for each subject, with an `Answer` for each target."""
    options = (*given.attacker, *given.target, *given[2:])
    return (_FIGURES, entry.number, *options, len(subjects), *subjects, len(targets), *targets)


class Program:
    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self._path = cached_program(Path(self._scratch.name))
        listed = json.loads(self._run())
        self.registry = {row[0]: Entry(number, *row) for number, row in enumerate(listed)}

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()

    def ask(self, layout: Layout, requests: Sequence[Request]) -> list[Any]:
        asked = (word & WORD for request in (*requests, (0,)) for word in request)
        path = Path(self._scratch.name, "input")
        path.write_bytes(array("Q", chain(chain.from_iterable(layout.words()), asked)).tobytes())
        return [json.loads(line) for line in self._run(path).split("\n")[:-1]]

    def _run(self, *arguments: Path) -> str:
        status, printed, complaint = run([self._path, *arguments])
        if status:
            text = f"the program that works out the figures ended with status {status}"
            raise InputError(
                PROGRAM, f"{text}: {complaint.strip()}; deleting {self._path} has it built again"
            )
        return printed

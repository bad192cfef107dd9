"""Gets the figures from `figures.cpp`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..compiler import run_program
from ..loading.model import Record, RuleSet
from ..schema import kinds

Figure = float | str | list[int]
"""A number, the reason why there is none, or the least and greatest of a delay."""


class Figures(NamedTuple):
    """Of one rule set. Each list follows `objects` or the weapons; a row's keys are group|label."""

    movement: list[dict[str, Figure]]
    firepower: list[dict[str, Figure]]
    weapons: list[dict[str, Figure]]
    hits: list[list[int] | str]
    rocking: dict[str, Any]


def objects(rules: RuleSet) -> list[Record]:
    return [record for kind in kinds.OBJECTS for record in rules.tables[kind].records]


def compute_figures(namespaces: Sequence[str], folder: Path) -> list[Figures]:
    flags = [f"-DTSRULES_REPORT_RULES={','.join(f'&::{name}::rules' for name in namespaces)}"]
    for name in namespaces:
        flags += ("-include", str(folder / name / "rules.hpp"))
    printed = run_program(Path(__file__).with_suffix(".cpp"), folder, flags, ())
    return [Figures(**figures) for figures in json.loads(printed)]


def is_missing(figure: Figure) -> bool:
    return isinstance(figure, str) and ": " in figure


def text_of(figure: Figure | None) -> str:
    if isinstance(figure, list):
        return "\N{EN DASH}".join(map(str, dict.fromkeys(figure)))
    if isinstance(figure, str):
        return figure
    return "" if figure is None else f"{figure:.3g}" if abs(figure) < 100 else f"{figure:.0f}"


def number_of(figure: Figure | None) -> float | None:
    if isinstance(figure, list):
        return sum(figure) / 2
    return None if isinstance(figure, str) else figure

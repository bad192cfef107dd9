"""The report's tables: a few written values of each type, then its figures."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..loading.display import in_ini_units
from ..loading.model import Record, RuleSet
from .figures import Figure, Figures, is_missing, objects, text_of


class Cell(NamedTuple):
    text: str
    reason: str = ""


class Row(NamedTuple):
    record: Record
    name: str
    cells: list[Cell]


class Table(NamedTuple):
    title: str
    groups: list[tuple[str, int]]
    """Each heading over the labels, with how many it spans."""
    labels: list[str]
    rows: list[Row]


def name_of(record: Record) -> str:
    name: str = record.values.get("Name", record.id)
    return "" if name == record.id else name


def _cell(figure: Figure | None) -> Cell:
    if isinstance(figure, str) and is_missing(figure):
        return Cell(figure.partition(":")[0], figure)
    return Cell(text_of(figure))


def _table(
    rules: RuleSet, title: str, keys: str, figured: Sequence[tuple[Record, dict[str, Figure]]]
) -> Table:
    fullest_first = sorted((figures for _, figures in figured), key=len, reverse=True)
    columns = list(dict.fromkeys(column for figures in fullest_first for column in figures))
    rows = []
    for record, figures in figured:
        known = rules.tables[record.kind].keys
        written = [Cell(in_ini_units(known[key], record.values[key])) for key in keys.split()]
        rows.append(
            Row(record, name_of(record), written + [_cell(figures.get(c)) for c in columns])
        )
    headings = [("", key) for key in keys.split()] + [tuple(c.split("|")) for c in columns]
    groups = [(group, len(list(span))) for group, span in groupby(h[0] for h in headings)]
    return Table(title, groups, [heading[1] for heading in headings], rows)


def tables(rules: RuleSet, figures: Figures) -> list[Table]:
    types = objects(rules)
    armed = [pair for pair in zip(types, figures.firepower, strict=True) if pair[1]]
    weapons = list(zip(rules.tables["weapon"].records, figures.weapons, strict=True))
    units = list(zip(types, figures.movement, strict=True))
    return [
        _table(rules, "Units", "Cost Strength Armor Weight", units),
        _table(rules, "Firepower", "Primary Elite", armed),
        _table(rules, "Weapons", "Damage ROF Burst Range Warhead", weapons),
    ]

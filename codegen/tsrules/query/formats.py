"""A query's rows as an aligned table, as CSV and as JSON."""

import csv
import json
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..loading.model import Inputs, Record
from ..messages import inert, note
from ..program.answers import kind_of, shown, typical
from ..program.client import Answer, Entry
from ..text import counted, printable, readable

FORMAT = 1

_PARTS = ("kind", "value", "least", "greatest")
_COLUMNS = ("subject", "target", "figure", *_PARTS, "unit", "reason")
_ABOUT = ("name", "subject_kind", "profile")
_Cell = str | float | None


class Row(NamedTuple):
    subject: Record
    target: Record | None
    figure: Entry | str
    """Or a key, whose answer is its value as text."""
    answer: Answer
    old: Answer | None = None
    """Before `--set`."""

    @property
    def name(self) -> str:
        return self.figure.name if isinstance(self.figure, Entry) else self.figure

    @property
    def is_missing(self) -> bool:
        has_number = any(not isinstance(answer, str | None) for answer in (self.answer, self.old))
        return isinstance(self.figure, Entry) and not has_number

    @property
    def is_undefined(self) -> bool:
        return self.is_missing and not str(self.answer).startswith("not modelled")


def print_rows(rows: list[Row], options: Namespace, inputs: Inputs, circumstances: str) -> None:
    subjects = dict.fromkeys(row.subject for row in rows)
    first_at = {subject: at for at, subject in enumerate(subjects)}
    rows.sort(key=lambda row: first_at[row.subject])
    if not options.figure:  # nobody wants to hear that a wall has no time to rearm
        rows = [row for row in rows if not row.is_missing or _is_worth_saying(row, options)]
    figure = rows[0].figure if len(options.figure) == 1 and rows else ""
    if isinstance(figure, Entry) and not options.of:
        better = figure.better or 1
        rows.sort(key=lambda row: inf if (n := typical(row.answer)) is None else -better * n)
    if options.format == "table":
        _print_table(rows, options, circumstances)
    elif options.format == "csv":
        note(circumstances)
        _print_csv(rows, inputs, has_old=bool(options.set))
    else:
        heading = {
            "format": FORMAT,
            "profile": inputs.profile.name,
            "game": inputs.profile.game,
            "campaign": inputs.campaign,
            "circumstances": circumstances,
        }
        listed = ",\n".join(json.dumps(_fields(row, inputs)) for row in rows)
        print(f'{json.dumps(heading)[:-1]}, "rows": [\n{listed}\n]}}')


def _is_worth_saying(row: Row, options: Namespace) -> bool:
    is_main = row.name in ("damage_per_second", "hits_to_kill", "time_to_kill")
    return is_main and bool(options.against or "no such weapon" not in str(row.answer))


def _parts(row: Row, answer: Answer) -> dict[str, _Cell]:
    if not isinstance(row.figure, Entry):
        return {"kind": "exact", "value": readable(str(answer)), "least": None, "greatest": None}
    kind = kind_of(answer)
    value: _Cell = None if kind == "range" else typical(answer)
    least, greatest = answer if isinstance(answer, list) and kind == "range" else (None, None)
    if row.figure.words and kind == "exact":
        value = shown(row.figure, answer)
    return {"kind": kind, "value": value, "least": least, "greatest": greatest}


def _fields(row: Row, inputs: Inputs) -> dict[str, _Cell]:
    is_figure = isinstance(row.figure, Entry)
    old = {} if row.old is None else _parts(row, row.old)
    return {
        "subject": readable(row.subject.id),
        "target": readable(row.target.id) if row.target else None,
        "figure": row.name,
        **_parts(row, row.answer),
        "unit": row.figure.unit if isinstance(row.figure, Entry) else "",
        "reason": row.answer if is_figure and isinstance(row.answer, str) else None,
        "name": readable(row.subject.display_name),
        "subject_kind": row.subject.kind,
        "profile": inputs.profile.name,
        **{f"old_{name}": cell for name, cell in old.items()},
    }


def _for_a_spreadsheet(cell: _Cell) -> str:
    """An apostrophe keeps text from being run as a formula."""
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.6f}".rstrip("0").rstrip(".")
    is_number = re.fullmatch(r"-[\d.]+%?", cell)
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) and not is_number
    return "'" * is_formula + printable(cell)


def _print_csv(rows: Sequence[Row], inputs: Inputs, *, has_old: bool) -> None:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    old = [f"old_{name}" for name in _PARTS if has_old]
    writer.writerow((*_COLUMNS, *_ABOUT, *old))
    writer.writerows(map(_for_a_spreadsheet, _fields(row, inputs).values()) for row in rows)


def _cell(row: Row) -> str:
    def text(answer: Answer) -> str:
        return shown(row.figure, answer) if isinstance(row.figure, Entry) else str(answer)

    is_number = isinstance(row.figure, Entry) and not isinstance(row.answer, str)
    unit = row.figure.shown_unit[0] if isinstance(row.figure, Entry) and is_number else ""
    before = (
        f"{text(row.old)} -> " if row.old not in (None, row.answer) and row.old is not None else ""
    )
    same = " (unchanged)" if row.old == row.answer else ""
    return f"{before}{text(row.answer)} {unit}".rstrip() + same


def _print_table(rows: list[Row], options: Namespace, circumstances: str) -> None:
    # In a ranking of every type, those with no figure would drown the rest.
    shown_rows = [row for row in rows if options.of or not row.is_undefined]
    lines = [("type", "name", "figure", "against", "value")]
    for row in shown_rows:
        name = row.subject.display_name if row.subject.display_name != row.subject.id else ""
        lines.append(
            (row.subject.id, name, row.name, row.target.id if row.target else "", _cell(row))
        )
    columns = [
        [printable(cell) for cell in column]
        for column in zip(*lines, strict=True)
        if any(column[1:])
    ]
    widths = [max(map(len, column)) for column in columns]
    print(circumstances)
    for line in zip(*columns, strict=True):
        print(inert("  ".join(map(str.ljust, line, widths)).rstrip()))
    if left_out := len(rows) - len(shown_rows):
        print(
            f"Left out: {counted(left_out, 'row')} with no figure; --format csv gives each reason."
        )
    elif not rows:
        print("Nothing has such a figure.")

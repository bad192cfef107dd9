"""The balance report, as one offline page or as Markdown."""

import json
import re
from pathlib import Path
from typing import Any

from .. import __version__
from ..changes import listing
from ..changes.compare import changes
from ..check.run_checks import Results
from ..header.layout import Layout
from ..lint import output
from ..loading.model import Record
from ..program.client import Program
from ..rendering import render
from ..schema.kinds import RANKS
from ..text import counted, printable
from ..workspace import Workspace
from .figures import ROCKING_DISTANCES, Figures
from .shifts import shifts

_SLOTS = ("Primary", "Secondary", "Elite")


def _written(record: Record) -> dict[str, str]:
    return {
        printable(key): printable(entry.value)
        for section in record.sections
        for key, entry in section.entries.items()
    }


def _as_markdown_text(text: object) -> str:
    """Nothing in it becomes markup. A space of no width keeps it from becoming a link or a
    mention."""
    escaped = re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", printable(str(text)))
    return re.sub(r"[@#]|:(?=\S)|(?<=www)\.", r"\g<0>&#8203;", escaped)


class Report:
    def __init__(self, workspace: Workspace, layouts: list[Layout]) -> None:
        """`layouts` has the rules, and then the baseline if there is one."""
        self._workspace = workspace
        with Program() as program:
            self._now, *others = (Figures(program, layout) for layout in layouts)
        self._then = others[0] if others else None
        self._earlier: list[int | None] = []
        self._rows, self._shifts = [], []
        if self._then:
            positions = {record: position for position, record in enumerate(self._then.types)}
            namesakes = (
                self._then.rules.tables[record.kind].find(record.id) for record in self._now.types
            )
            self._earlier = [positions[record] if record else None for record in namesakes]
            found = changes(self._now.rules, self._then.rules)
            self._rows = listing.rows(found)
            self._shifts = shifts(self._now, self._then, self._earlier, found)

    def text(self, results: Results | None, *, is_page: bool) -> str:
        inputs = self._now.rules.inputs
        values: dict[str, Any] = {
            "version": __version__,
            "title": printable(" + ".join(Path(path).name for path in inputs.rules)),
            "game": inputs.summary(),
            "baseline": printable(self._workspace.baseline_name) if self._then else "",
            "results": results if results and results.checks else None,
            "warnings": output.messages(self._workspace.new_findings, strict=False),
            "counted": counted,
        }
        if is_page:
            data = json.dumps(self._page_data(), separators=(",", ":")).replace("<", "\\u003c")
            return render("report.html.j2", **values, data=data)
        return render(
            "report.md.j2",
            **values,
            text=_as_markdown_text,
            types=self._now.types,
            buildable=self._now.buildable,
            shifts=self._shifts,
            rows=self._rows,
        )

    def _page_data(self) -> dict[str, Any]:
        now, then = self._now, self._then
        tables = now.rules.tables
        answers: dict[str, int] = {}

        def numbered(answer: object) -> int:
            return answers.setdefault(json.dumps(answer), len(answers))

        def weapon(record: Record) -> dict[str, Any]:
            parts = [record, *filter(None, map(record.values.get, ("Warhead", "Projectile")))]
            return {
                "id": printable(record.id),
                "parts": [printable(part.id) for part in parts],
                "written": _written(record),
            }

        def unit(position: int, record: Record) -> dict[str, Any]:
            return {
                "id": printable(record.id),
                "name": printable(record.display_name),
                "kind": record.kind,
                "strength": record.values["Strength"],
                "written": _written(record),
                "slots": {
                    slot: record.values[slot].index for slot in _SLOTS if record.values[slot]
                },
                "rocking": numbered(now.rocking[position]),
                "earlier": self._earlier[position] if then else None,
            }

        series = [
            {
                "name": s.entry.name,
                "rank": s.rank,
                "detail": printable(s.detail),
                "answers": list(map(numbered, s.answers)),
            }
            for s in now.series
        ]
        return {
            "ranks": RANKS,
            "figures": {
                s.entry.name: s.entry._asdict() | {"unit": s.entry.shown_unit} for s in now.series
            },
            "series": series,
            "types": [unit(position, record) for position, record in enumerate(now.types)],
            "weapons": [weapon(record) for record in tables["weapon"].records],
            "countries": [
                {
                    "id": printable(country.id),
                    "name": printable(country.display_name),
                    "has": builds + obtains,
                }
                for country, (builds, obtains) in zip(
                    tables["country"].records, now.by_country, strict=True
                )
            ],
            "duels": now.duels,
            "rocking": now.facts | {"distances": list(ROCKING_DISTANCES)},
            "baseline": then
            and {
                "duels": then.duels,
                "strengths": [record.values["Strength"] for record in then.types],
            },
            "shifts": [
                {
                    "position": s.position,
                    "aspect": s.aspect,
                    "direction": s.direction,
                    "moves": [printable(move.text) for move in s.moves],
                    "causes": list(map(printable, s.causes)),
                }
                for s in self._shifts
            ],
            "changes": [
                {"sections": list(map(printable, row.sections)), "what": printable(row.what)}
                for row in self._rows
            ],
            "answers": list(map(json.loads, answers)),
        }

"""Puts the report together, as HTML or Markdown."""

import json
import re
from pathlib import Path

from .. import __version__
from ..loading.model import RuleSet
from ..offenders import Results
from ..rendering import render
from ..text import printable
from . import charts
from .changes import changes, earlier_hits
from .figures import Figures
from .tables import tables

_MARKDOWN_PUNCTUATION = re.compile(r"[\\`*_{}\[\]<>()#+!|&~$@:=]")


def _markdown_text(text: str) -> str:
    return _MARKDOWN_PUNCTUATION.sub(r"\\\g<0>", printable(text))


def _file_names(rules: RuleSet) -> str:
    return " + ".join(Path(path).name for path in rules.inputs.rules)


def report(
    rules: RuleSet,
    baseline: RuleSet | None,
    figures: list[Figures],
    results: Results | None,
    markdown: bool,
) -> str:
    """`figures` are those of the rules, then of the baseline."""
    sets = list(zip(filter(None, (rules, baseline)), figures, strict=True))
    earlier = earlier_hits(sets) if baseline else {}
    own = figures[0]
    context = {
        "version": __version__,
        "inputs": rules.inputs,
        "title": _file_names(rules),
        "baseline": _file_names(baseline) if baseline else "",
        "results": results,
        "changes": changes(sets, earlier) if baseline else None,
        "tables": tables(rules, own),
    }
    if markdown:
        return render("report.md.j2", text=_markdown_text, **context)
    heat_map = json.dumps(charts.heat_map(rules, own, earlier), separators=(",", ":"))
    return render(
        "report.html.j2",
        heat_map=heat_map.replace("<", "\\u003c"),
        speeds=charts.bars(rules, own.movement, "Cells a second|rookie"),
        ranges=charts.bars(rules, own.firepower, "Range in cells|rookie"),
        weights=charts.weights(rules, own),
        rocking=charts.rocking(rules, own),
        **context,
    )

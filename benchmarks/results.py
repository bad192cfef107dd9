"""What a measurement gives, and its tables."""

from collections.abc import Sequence
from typing import NamedTuple


class Ratio(NamedTuple):
    """The baseline's cost over ours, within one run. It meets its target if it is no less."""

    name: str
    build: str
    ratio: float
    target: float

    @property
    def met(self) -> bool:
        return self.ratio >= self.target


class Time(NamedTuple):
    name: str
    build: str
    amount: float


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Markdown, padded so that it reads in a terminal too."""
    first, *widths = (max(map(len, column)) for column in zip(heading, *rows, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in widths)]
    return "\n".join(
        f"| {name.ljust(first)} | {' | '.join(map(str.rjust, cells, widths))} |"
        for name, *cells in (heading, rule, *rows)
    )


def _by_build(
    cells: dict[tuple[str, str], str], labels: dict[str, list[str]], extra: list[str]
) -> str:
    builds = list(dict.fromkeys(build for _, build in cells))
    rows = [[*label, *(cells.get((name, b), "") for b in builds)] for name, label in labels.items()]
    return _table(["", *extra, *builds], sorted(rows))


def ratio_table(ratios: Sequence[Ratio]) -> str:
    cells = {(r.name, r.build): f"{r.ratio:.2f}" if r.met else f"**{r.ratio:.2f}**" for r in ratios}
    return _by_build(cells, {r.name: [r.name, f"{r.target:.2g}"] for r in ratios}, ["target"])


def time_table(times: Sequence[Time]) -> str:
    cells = {(t.name, t.build): f"{t.amount:,.{2 if t.amount < 100 else 0}f}" for t in times}
    return _by_build(cells, {t.name: [t.name] for t in times}, [])

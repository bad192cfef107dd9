"""Compiles and runs a file of checks, and traces each offender back to its INI line."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..compiler import CompileError, build, run
from ..errors import InputError, Place
from ..header.cpp import identifier
from ..header.generate import header
from ..header.layout import Layout
from ..loading.model import Record, RuleSet
from ..messages import Message
from ..reading import read_text
from ..writing import write_text
from .hints import hints

_SEPARATOR = "\x1f"
_REFUSED = 2
_FLAGS = (
    *("-DTSRULES_LIST_OFFENDERS", "-DTSRULES_CATCH_ARITHMETIC", "-include", "tsrules/balance.hpp"),
    "-fno-sanitize=all",  # zig has some on by default
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,float-divide-by-zero,shift,bounds,float-cast-overflow",
    "-fsanitize-recover=all",
)
_PAIRS_WORTH_OPTIMISING = 500_000


class Result(NamedTuple):
    """Of one check."""

    title: str
    place: Place
    failures: list[Message]


class Results(NamedTuple):
    checks: list[Result]
    has_refusal: bool

    @property
    def failures(self) -> list[Message]:
        return [failure for check in self.checks for failure in check.failures]

    @property
    def summary(self) -> str:
        if not self.checks:
            return "the tables compile; there are no checks to run"
        return (
            f"{sum(not check.failures for check in self.checks)} of {len(self.checks)} checks hold"
        )


def run_checks(sets: Mapping[str, Layout], checks: str | None) -> Results:
    """`sets` has the rule sets by namespace, the one that is checked first. With no file of checks,
    it only compiles the tables."""
    name, rules = next((name, layout.rules) for name, layout in sets.items())
    text = read_text(checks) if checks else f"#include <{name}/rules.hpp>\n"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for namespace, layout in sets.items():
            write_text(folder / namespace / "rules.hpp", header(layout, namespace))
            if f"{namespace}/loader.hpp" in text:
                from ..header.loader import loader_header

                write_text(
                    folder / namespace / "loader.hpp", loader_header(layout, namespace, "rules.hpp")
                )
        source, program = Path(checks or folder / "tables.cpp"), folder / "checks.exe"
        if not checks:
            write_text(source, text)
        is_long = (
            "TSRULES_CHECK_PAIRS" in text and len(rules.objects()) ** 2 > _PAIRS_WORTH_OPTIMISING
        )
        try:
            build(source, program, (*_FLAGS, "-I", folder, "-O1" if is_long else "-O0"))
        except CompileError as error:
            notes = (f"note: {hint}" for hint in dict.fromkeys(hints(rules, text, error.output)))
            raise CompileError(source, [*error.lines, *notes]) from None
        status, printed, _ = run([program, "--for-tool"])
    if status not in (0, 1, _REFUSED):
        raise InputError(Place(str(source)), f"its program ended with status {status}")
    return Results(_results(rules, printed), status == _REFUSED)


def _results(rules: RuleSet, printed: str) -> list[Result]:
    results: list[Result] = []
    condition, armors = "", rules.armors()
    for line in printed.split("\n"):
        what, *fields = line.split(_SEPARATOR)
        if what == "check":
            place, title, condition = fields
            file, _, number = place.rpartition(":")
            results.append(Result(title, Place(file, int(number)), []))
        elif what == "failure":
            kind, name, sentence = fields
            sentence = re.sub(
                r"armor #(\d+)", lambda m: (armors[int(m[1]) :] or [m[0]])[0], sentence
            )
            check = results[-1]
            record = rules.tables[kind].find(name) if kind else None
            at = record.place(*_keys_in(condition, record)) if record else None
            check.failures.append(
                Message(at or check.place, "error", sentence, str(check.place) if at else "")
            )
    return results


def _keys_in(condition: str, record: Record) -> list[str]:
    """The record's keys whose fields the condition reads, in its order."""
    keys = {identifier(key): key for key in record.values}
    fields = re.findall(r'\.\s*(\w+)|key<\s*"(\w+)"', condition)
    return [keys[field] if field else column for field, column in fields if column or field in keys]

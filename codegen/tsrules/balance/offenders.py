"""Runs a file of checks, and traces each offender back to its INI line."""

import re
from pathlib import Path
from typing import NamedTuple

from ..header.cpp import identifier
from ..loading.model import Record, RuleSet
from ..text import printable
from .compiler import run_program

_SEPARATOR = "\x1f"


class Results(NamedTuple):
    failures: list[str]
    """In compiler format."""
    summary: str


def run_checks(rules: RuleSet, checks: str, folder: Path) -> Results:
    flags = ("-DTSRULES_LIST_OFFENDERS", "-include", "tsrules/balance.hpp")
    *lines, summary = (
        run_program(Path(checks), folder, flags, ["--for-tool"]).strip("\n").split("\n")
    )
    return Results([_failure(rules, line) for line in lines if _SEPARATOR in line], summary)


def _failure(rules: RuleSet, line: str) -> str:
    condition, subject, check, sentence = line.split(_SEPARATOR, 3)
    kind, _, name = subject.partition(" ")
    record = rules.tables[kind].find(name) if subject else None
    place = record.place(*_keys_in(condition, record)) if record else None
    return printable(
        f"{place}: error: {sentence} [{check}]" if place else f"{check}: error: {sentence}"
    )


def _keys_in(condition: str, record: Record) -> list[str]:
    """The record's keys whose fields the condition reads, in its order."""
    keys = {identifier(key): key for key in record.values}
    fields = re.findall(r'\.\s*(\w+)|key<\s*"(\w+)"', condition)
    return [keys[field] if field else column for field, column in fields if column or field in keys]

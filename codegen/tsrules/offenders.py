"""Runs a file of checks, and traces each offender back to its INI line."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .compiler import CompileError, run_program
from .header.cpp import identifier
from .loading.model import Record, RuleSet
from .spelling import did_you_mean
from .text import printable

_SEPARATOR = "\x1f"


class Results(NamedTuple):
    failures: list[str]
    """In compiler format."""
    summary: str


def run_checks(rules: RuleSet, checks: str, folder: Path) -> Results:
    flags = ("-DTSRULES_LIST_OFFENDERS", "-include", "tsrules/balance.hpp")
    try:
        printed = run_program(Path(checks), folder, flags, ["--for-tool"])
    except CompileError as error:
        notes = (f"note: {hint}" for line in error.lines for hint in _hints(rules, line))
        raise CompileError(Path(checks), [*error.lines, *dict.fromkeys(notes)]) from None
    *lines, summary = printed.strip("\n").split("\n")
    return Results([_failure(rules, line) for line in lines if _SEPARATOR in line], summary)


def _hints(rules: RuleSet, error: str) -> Iterator[str]:
    """The mend for a compiler's error, where it lies outside the file of checks."""
    if missing := re.search(r"fatal error: '?(\w+)/rules\.hpp", error):
        option = "--baseline FILE" if missing[1] == "baseline" else f"--name {missing[1]}"
        yield f"<{missing[1]}/rules.hpp> exists only with {option}"
    if re.search(r"\Wkey\W", error.partition("error:")[2]):
        yield 'key<"Name"> exists only with --keys Name'
    if (named := re.search(r'(\w+)\W[^"]*?"(.+?)"', error.rpartition("template ")[2])) and (
        named[1] in rules.tables
    ):
        table = rules.tables[named[1]]
        if not table.find(named[2]):
            known = (record.id for record in table.records)
            yield f"no {named[1]} is named {named[2]}{did_you_mean(named[2], known)}"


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

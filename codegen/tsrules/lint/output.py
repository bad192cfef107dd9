"""Findings as messages and as JSON."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable

from ..messages import Message, note, show
from ..text import printable
from .findings import Finding

_REPEATS_LISTED = 5


def messages(findings: Iterable[Finding], *, strict: bool) -> list[Message]:
    """The repeats of a mistake in a file are folded into its first."""
    groups: dict[object, list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[(finding.place.file, finding.check, finding.group or finding)].append(finding)
    listed = []
    for first, *repeats in groups.values():
        text = first.text
        if repeats:
            lines = ", ".join(str(repeat.place.line) for repeat in repeats[:_REPEATS_LISTED])
            more = ", ..." if len(repeats) > _REPEATS_LISTED else ""
            text += f" ({len(repeats)} more like it: line{'s' * (len(repeats) > 1)} {lines}{more})"
        listed.append(
            Message(first.place, "error" if strict else first.severity, text, first.check)
        )
    return listed


def show_briefly(listed: list[Message], most: int, always: Callable[[Message], bool]) -> None:
    """On standard error, for a command whose job is another."""
    first = [message for message in listed if always(message)]
    others = [message for message in listed if not always(message)]
    room = max(most - len(first), 0)
    show([*first, *others[:room]], sys.stderr)
    if len(others) > room:
        note(f"{len(others) - room} more; tsrules lint lists them all")


def fails(findings: Iterable[Finding], *, strict: bool) -> bool:
    return any(strict or finding.severity == "error" for finding in findings)


def as_json(findings: Iterable[Finding], *, strict: bool) -> str:
    import json

    listed = [
        {
            "file": finding.place.file,
            "line": finding.place.line,
            "severity": "error" if strict else finding.severity,
            "check": finding.check,
            "message": printable(finding.text),
        }
        for finding in findings
    ]
    return json.dumps({"format": 1, "findings": listed}, indent=1)

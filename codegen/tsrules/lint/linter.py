"""Runs the checks, drops what the user has switched off, and words the result."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain

from ..errors import Place
from ..loading.model import RuleSet
from ..text import printable
from .findings import CHECKS, Finding
from .keys import check_keys
from .layering import check_layering
from .sections import check_sections
from .survey import Survey
from .syntax import check_syntax
from .values import check_values

_CHECKERS = (check_syntax, check_sections, check_keys, check_values, check_layering)
_SWITCH = re.compile(r";[ \t]*tsrules:[ \t]*ignore\b([^;]*)")
_REPEATS_LISTED = 5


def lint(
    rules: RuleSet, ignore: Collection[str], enable: Collection[str], *, tabled_only: bool = False
) -> list[Finding]:
    """In the order of the files and their lines."""
    active = {name for name, check in CHECKS.items() if check.on_by_default or name in enable}
    active.difference_update(ignore)
    survey = Survey(rules, tabled_only=tabled_only)
    switches = _switches(rules)
    findings = {
        finding
        for finding in chain.from_iterable(checker(survey) for checker in _CHECKERS)
        if finding.check in active
        and (finding.tabled or not tabled_only)
        and finding.check not in switches.get(finding.place, ())
    }
    order = {path: number for number, path in enumerate(rules.paths())}
    return sorted(findings, key=lambda f: (order[f.place.file], f.place.line, f.check, f.text))


def _switches(rules: RuleSet) -> dict[Place, Collection[str]]:
    """The checks that each `; tsrules: ignore` comment switches off; with no names, all of them."""
    files = (file for layer in (*rules.layers, rules.art) for file in layer.files)
    return {
        Place(file.path, number): set(re.findall(r"[\w-]+", match[1])) & CHECKS.keys()
        if match[1].strip()
        else CHECKS
        for file in files
        if "tsrules:" in file.text
        for number, line in enumerate(file.text.split("\n"), 1)
        if (match := _SWITCH.search(line))
    }


def messages(findings: Iterable[Finding], *, strict: bool) -> list[str]:
    """In compiler format, with the repeats of a mistake in a file folded into its first."""
    groups: dict[object, list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[(finding.place.file, finding.check, finding.group or finding)].append(finding)
    lines = []
    for first, *repeats in groups.values():
        text = first.text
        if repeats:
            listed = ", ".join(str(repeat.place.line) for repeat in repeats[:_REPEATS_LISTED])
            more = ", ..." if len(repeats) > _REPEATS_LISTED else ""
            text += f" ({len(repeats)} more like it: line{'s' * (len(repeats) > 1)} {listed}{more})"
        severity = "error" if strict else first.severity
        lines.append(printable(f"{first.place}: {severity}: {text} [{first.check}]"))
    return lines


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

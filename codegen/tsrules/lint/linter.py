"""Runs the checks, and drops what the user has switched off or has seen before."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase
from itertools import chain
from typing import NamedTuple

from ..errors import Place
from ..loading.model import RuleSet
from .findings import CHECKS, Finding
from .hazards import check_hazards
from .keys import check_keys
from .layering import check_layering
from .profile import check_armors
from .references import check_references
from .section_index import SectionIndex
from .sections import check_sections
from .syntax import check_syntax
from .values import check_values

_OF_VALUES = (check_syntax, check_sections, check_keys, check_values, check_layering)
_OF_PLAY = (check_references, check_hazards)
_OF_KEY_NAMES = ("unknown-key", "key-case", "misplaced-key", "unread-key", "vinifera-key")
_SWITCH = re.compile(r";[ \t]*tsrules:[ \t]*ignore\b([^;]*)")
_PLACES = re.compile(
    r"(?<=at )[^;]*?:\d+|\([^;]*?:\d+\)|(?<=so )[^;]*?:\d+|lines? \d+(?:(?:,| and) \d+)*"
)


class Switches(NamedTuple):
    ignore: Collection[str] = ()
    enable: Collection[str] = ()
    own_keys: Sequence[str] = ()
    """Patterns of the mod's own keys, which are left alone."""


def lint(
    rules: RuleSet, switches: Switches, *, tables_only: bool = False, last_layer_only: bool = False
) -> list[Finding]:
    """In the order of the files and their lines. With `last_layer_only`, it skips the checks on
    lines of the other layers."""
    active = {n for n, check in CHECKS.items() if check.on_by_default or n in switches.enable}
    active.difference_update(switches.ignore)
    index = SectionIndex(rules, tables_only=tables_only, last_layer_only=last_layer_only)
    checkers = _OF_VALUES if tables_only else (*_OF_VALUES, *_OF_PLAY)
    on_lines = _switches_on_lines(rules)

    def is_wanted(finding: Finding) -> bool:
        if finding.check in _OF_KEY_NAMES and any(
            fnmatchcase(finding.group, own) for own in switches.own_keys
        ):
            return False
        is_on = finding.check in active and finding.check not in on_lines.get(finding.place, ())
        return is_on and (finding.in_tables or not tables_only)

    findings = set(filter(is_wanted, chain.from_iterable(checker(index) for checker in checkers)))
    findings.update(check_armors(rules))
    order = {path: number for number, path in enumerate(rules.paths())}
    return sorted(
        findings, key=lambda f: (order.get(f.place.file, 0), f.place.line, f.check, f.text)
    )


def only_new(findings: Iterable[Finding], earlier: Iterable[Finding]) -> list[Finding]:
    """A finding is the same wherever its line has moved to. An error is never old."""

    def identity(finding: Finding) -> tuple[str, str]:
        return finding.check, _PLACES.sub("", finding.text.partition("; did you mean")[0])

    known = Counter(map(identity, earlier))
    new = []
    for finding in findings:
        known[identity(finding)] -= 1
        if known[identity(finding)] < 0 or finding.severity == "error":
            new.append(finding)
    return new


def _switches_on_lines(rules: RuleSet) -> dict[Place, Collection[str]]:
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

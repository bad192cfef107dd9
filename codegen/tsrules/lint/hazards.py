"""Checks the rules against the table of hazards, whose header explains its clauses."""

import operator
import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from ..errors import Place
from ..loading.model import Record
from ..schema import kinds
from ..schema.readers import Value
from ..text import folded, items
from .findings import Finding, excerpt
from .section_index import SectionIndex
from .subjects import Subject

GAMES = {"opents": "OpenTS", "original": "the 1999 executable", "both": "both games"}

_KINDS = kinds.GROUPS | {
    "mobile": kinds.MOBILE,
    "repairable": ("vehicle", "aircraft", "building"),
}
_WHOLE_SET = ("General", "AudioVisual", "CombatDamage", "CrateRules")
_TESTS: dict[str, Callable[..., bool]] = {
    "": bool,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    "has": operator.contains,
    "between": lambda value, low, high: bool(low < value < high),
    "in": lambda value, *choices: (folded(value) if isinstance(value, str) else value) in choices,
}


class Clause(NamedTuple):
    is_negated: bool
    path: list[str]
    test: str
    operands: list[Value]
    """Numbers, names in lower case, or paths."""


class Hazard(NamedTuple):
    kind: str
    when: Sequence[Clause]
    has: str
    effect: str
    fix: str
    check: str = "crash"
    games: str = "both"
    elsewhere: str = "safe"


def _clause(text: str) -> Clause:
    path, *rest = text.removeprefix("not ").split()
    test, *words = rest or [""]

    def operand(word: str) -> Value:
        if re.fullmatch(r"-?[\d.]+", word):
            return float(word)
        return folded(word) if test == "in" else word.split(".")

    return Clause(text.startswith("not "), path.split("."), test, list(map(operand, words)))


@cache
def hazards() -> list[Hazard]:
    rows = []
    for row in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["hazard"]:
        for key in row.pop("each", [""]):
            when = [_clause(text.replace("{key}", key)) for text in row["when"]]
            rows.append(Hazard(**row | {"when": when, "has": row["has"].replace("{key}", key)}))
    return rows


class _Judge:
    def __init__(self, index: SectionIndex) -> None:
        rules, subjects = index.rules, index.subjects
        self._subjects = subjects
        super_weapons = dict(enumerate(subjects.of_kind["superweapon"]))
        self._of_subject: dict[str, Callable[[Subject], Value]] = {
            "id": lambda subject: subject.id,
            "has_section": lambda subject: subject.sections,
            "is_named": lambda subject: subject.named_by,
            "z_spread": lambda subject: subject.value("MaxZVel") - subject.value("MinZVel"),
            "art_is_given": lambda _: rules.inputs.art,
            "set_is_whole": lambda _: all(rules.section(name).sections for name in _WHOLE_SET),
            "superweapon_0": lambda _: super_weapons.get(0),
            "superweapon_5": lambda _: super_weapons.get(5),
            "General": lambda _: subjects.of_kind["General"][0],
        }
        self._of_value: dict[str, Callable[[Value], Value]] = {
            "count": len,
            "size": abs,
            "items": lambda text: len(items(text)),
            "is_in_art": lambda name: name in rules.art.sections,
            "is_an_animation": lambda name: subjects.find("anim", name),
            "is_a_building": lambda name: subjects.find("building", name),
            "is_a_locomotor": lambda guid: guid in kinds.LOCOMOTORS,
        }

    def value(self, subject: Subject, path: Sequence[str]) -> Value:
        """None if the path leads through an empty reference."""
        step = path[0]
        if step in self._of_subject:
            value = self._of_subject[step](subject)
        elif path[1:2] == ["written"]:
            entry, path = subject.entry(step), path[1:]
            value = entry.value if entry else None
        else:
            value = subject.value(step)
        if len(path) == 1 or value is None:
            return value
        if path[1] in self._of_value:
            return self._of_value[path[1]](value)
        target = self._referred_to(subject, step, value)
        return self.value(target, path[1:]) if target else None

    def _referred_to(self, owner: Subject, key_name: str, value: Value) -> Subject | None:
        """The first, if the value is a list."""
        first = value[0] if isinstance(value, tuple) and value else value
        if isinstance(first, Subject) or not first:
            return first or None
        key, name = owner.key(key_name), first.id if isinstance(first, Record) else first
        return self._subjects.find(key.target, name) if key else None

    def those_of_which(self, clause: Clause, subjects: list[Subject]) -> list[Subject]:
        """The subjects are of one kind. Where a clause asks about one key's value and no more, one
        subject answers for all that share the value."""
        name, *rest = clause.path
        is_plain = not any(isinstance(operand, list) for operand in clause.operands)
        if not is_plain or name in self._of_subject or "written" in rest:
            return [subject for subject in subjects if self._holds(subject, clause)]
        values = [subject.value(name) for subject in subjects]
        one_of_each = dict(zip(values, subjects, strict=True))
        true_of = {value for value, one in one_of_each.items() if self._holds(one, clause)}
        return list(compress(subjects, map(true_of.__contains__, values)))

    def _holds(self, subject: Subject, clause: Clause) -> bool:
        value = self.value(subject, clause.path)
        if value is None:
            return clause.is_negated
        operands = [self.value(subject, o) if isinstance(o, list) else o for o in clause.operands]
        return _TESTS[clause.test](value, *operands) != clause.is_negated


def check_hazards(index: SectionIndex) -> Iterator[Finding]:
    judge, engine = _Judge(index), index.rules.inputs.profile.engine
    for hazard in hazards():
        if hazard.games in ("both", engine):
            where = f"in {GAMES[engine]}"
        elif hazard.elsewhere == "unknown":
            where = f"in {GAMES[hazard.games]}; not known for {GAMES[engine]}"
        else:
            continue
        for kind in _KINDS.get(hazard.kind, (hazard.kind,)):
            subjects = index.subjects.of_kind[kind]
            for clause in hazard.when:
                subjects = judge.those_of_which(clause, subjects)
            yield from (_finding(index, hazard, subject, where) for subject in subjects)


def _finding(index: SectionIndex, hazard: Hazard, subject: Subject, where: str) -> Finding:
    has = re.sub(r"\{(\w+)\}", lambda key: excerpt(str(subject.value(key[1]))), hazard.has)
    place = subject.place(*(clause.path[0] for clause in hazard.when))
    text = f"[{subject.id}] {has}, so {hazard.effect} ({where}); {hazard.fix}"
    return Finding(hazard.check, place or Place(index.rules.inputs.rules[0], 1), text, False)

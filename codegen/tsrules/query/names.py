"""From what a user types to types, armors, figures and keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..errors import PROGRAM, InputError
from ..loading.model import Record, RuleSet
from ..program.client import Entry
from ..schema import kinds
from ..spelling import did_you_mean
from ..text import BLANKS, readable
from ..workspace import can_be_loaded


class Edit(NamedTuple):
    section: str
    key: str
    value: str


def find(rules: RuleSet, name: str, among: Sequence[str], what: str) -> list[Record]:
    """By ID, in the first kind that has it; or else all that have this display name. `kind:ID`
    picks a kind."""
    kind, colon, rest = name.partition(":")
    if colon and kind in among:
        name, among = rest, [kind]
    for kind in among:
        if record := rules.tables[kind].find(name):
            return [record]
    records = [record for kind in among for record in rules.tables[kind].records]
    if named := [r for r in records if readable(r.display_name).casefold() == name.casefold()]:
        return named
    known = (readable(text) for record in records for text in (record.id, record.display_name))
    raise InputError(PROGRAM, f"no {what} is named {name}{did_you_mean(name, known)}")


def find_all(rules: RuleSet, names: Iterable[str], among: Sequence[str], what: str) -> list[Record]:
    return list(
        dict.fromkeys(record for name in names for record in find(rules, name, among, what))
    )


def require_figure_or_key(rules: RuleSet, name: str, registry: Mapping[str, Entry]) -> None:
    schema = rules.schema
    keys = {n: k for kind in kinds.MAIN for n, k in (schema.art[kind] | schema.rules[kind]).items()}
    if name not in registry and name not in keys:
        fix = did_you_mean(name, (*registry, *keys)) or f"; the figures are {', '.join(registry)}"
        raise InputError(PROGRAM, f"no figure or key is named {name}{fix}")
    if name not in registry and not any(name in table.keys for table in rules.tables.values()):
        reason = "" if can_be_loaded(keys[name]) else keys[name].unsupported
        raise InputError(PROGRAM, f"cannot give {name}: {reason or 'the game never reads it'}")


def edits(rules: RuleSet, written: str) -> list[Edit]:
    """What `--set ID.Key=value` changes."""
    path, equals, value = written.partition("=")
    name, dot, key = path.strip().rpartition(".")
    if name.endswith((".Modifier", ".ForceFire", ".PassiveAcquire", ".Retaliate")):
        name, _, prefix = name.rpartition(".")
        key = f"{prefix}.{key}"
    if not (equals and dot and value.strip(BLANKS)):
        raise InputError(
            PROGRAM, f"--set takes ID.Key=value, as in 120mm.Damage=80, and not {written}"
        )
    schema = rules.schema.rules
    base_key = "Verses" if key.startswith("Modifier.") else key.partition(".")[0]
    having = [
        kind
        for kind in rules.tables
        if base_key in schema[kind] and not schema[kind][base_key].computed
    ]
    among = [kind for kind in having if rules.tables[kind].find(name)] or list(rules.tables)
    records = find(rules, name, among, "type or section")
    for record in records:
        if record.kind not in having:
            in_art = key in rules.schema.art[record.kind]
            fix = (
                "; it is read from the art file"
                if in_art
                else did_you_mean(key, schema[record.kind])
            )
            raise InputError(PROGRAM, f"--set: the {record.kind} {record.id} has no key {key}{fix}")
    return [Edit(record.id, key, value.strip(BLANKS)) for record in records]

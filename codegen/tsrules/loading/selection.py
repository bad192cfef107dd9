"""Which keys get loaded: the records' fields, those that create types, and those asked for."""

from collections.abc import Iterable

from ..errors import PROGRAM, InputError
from ..schema import kinds
from ..schema.keys import Key, Keys, Schema
from ..spelling import did_you_mean

COLUMN_KINDS = (*kinds.TABLES, *kinds.FIXED)


def columns(schema: Schema, requests: Iterable[str]) -> list[tuple[str, Key]]:
    """The keys that `requests` and the user's schema name, sorted."""
    wanted = {
        (kind, key.name)
        for kind, key in schema.added
        if kind in COLUMN_KINDS and key.reader != "unread" and not key.unsupported
    }
    for request in requests:
        wanted |= {(kind, key.name) for kind, key in _requested(schema, request)}
    ordered = sorted(wanted, key=lambda pair: (pair[1], COLUMN_KINDS.index(pair[0])))
    return [(kind, key) for kind, name in ordered if (key := schema.find(kind, name))]


def _requested(schema: Schema, request: str) -> list[tuple[str, Key]]:
    scope, _, name = request.partition(".")
    if scope not in (*COLUMN_KINDS, "object"):
        scope, name = "", request
    candidates = kinds.GROUPS.get(scope, (scope,)) if scope and name else COLUMN_KINDS
    name = name or request
    found = [(kind, key) for kind in candidates if (key := schema.find(kind, name))]
    read = [(kind, key) for kind, key in found if key.reader != "unread"]
    if not read:
        known = {other for kind in candidates for other in (*schema.rules[kind], *schema.art[kind])}
        if found:
            reason = "the game never reads it"
        elif any(schema.find(kind, name) for kind in kinds.KINDS):
            reason = "it belongs to a kind that has no table here"
        else:
            reason = "no such key" + did_you_mean(name, known)
        raise InputError(PROGRAM, f"cannot table {request}: {reason}")
    for kind, key in read:
        if key.unsupported:
            others = [f"{other}.{name}" for other, usable in read if not usable.unsupported]
            mend = f"; ask for {' or '.join(others)} instead" if others else ""
            text = f"{key.unsupported}, by a rule that tsrules does not implement{mend}"
            raise InputError(PROGRAM, f"cannot table {name} for {kinds.label(kind)}: {text}")
    return read


def creates(kind: str, key: Key) -> bool:
    """Whether the key's references are looked up. One to a kind with no table stays text."""
    return key.target in kinds.TABLES or key.target == kind == "anim"


def loaded_keys(schema: Schema, kind: str, asked: Iterable[Key]) -> Keys:
    """In the schema's order, which is the order in which references create types."""
    pending = [*schema.fields(kind), *asked]
    pending += filter(None, (schema.find(kind, "WaterBound"),))  # sets a building's speed type
    names: set[str] = set()
    while pending:
        key = pending.pop()
        if key.name not in names:
            names.add(key.name)
            pending += filter(None, (schema.find(kind, name) for name in key.depends_on))
    known = schema.rules[kind] | {
        n: k for n, k in schema.art[kind].items() if n not in schema.rules[kind]
    }
    return {name: key for name, key in known.items() if name in names or creates(kind, key)}

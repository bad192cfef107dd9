"""Which keys get loaded: the records' fields, those that create types, and those asked for."""

from collections.abc import Iterable

from ..errors import PROGRAM, InputError
from ..schema import kinds
from ..schema.keys import Key, Keys
from ..schema.schema import Schema
from ..spelling import did_you_mean

COLUMN_KINDS = (*kinds.MAIN, *kinds.FIXED)


def columns(schema: Schema, requests: Iterable[str]) -> list[tuple[str, Key]]:
    """The keys that `requests` and the user's schema name, sorted."""
    wanted = {
        (kind, key.name)
        for kind, key in schema.added
        if kind in COLUMN_KINDS and key.reader != "unread" and not key.unsupported
    }
    for request in requests:
        for kind, key in _requested(schema, request):
            if (kind, f"{key.name} (own)") not in wanted:
                wanted.add((kind, key.name))
    ordered = sorted(wanted, key=lambda pair: (pair[1], COLUMN_KINDS.index(pair[0])))
    return [(kind, found) for kind, name in ordered if (found := schema.find(kind, name))]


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
        raise InputError(PROGRAM, f"{request} cannot be a column: {reason}")
    for kind, key in read:
        if key.unsupported:
            others = [f"{other}.{name}" for other, usable in read if not usable.unsupported]
            advice = f"; ask for {' or '.join(others)} instead" if others else ""
            text = f"{key.unsupported}, by a rule that tsrules does not implement{advice}"
            raise InputError(PROGRAM, f"{name} cannot be a column for {kinds.label(kind)}: {text}")
    return read


def creates(kind: str, key: Key) -> bool:
    """Whether the key's references are looked up. Any other creates nothing."""
    is_next_anim = key.target == kind == "anim" and not key.creates_nothing
    return key.is_link or is_next_anim or bool(key.kind_chosen_by)


def with_dependencies(schema: Schema, kind: str, keys: Iterable[Key]) -> set[str]:
    """The names of these keys, and of all that their rules look at."""
    pending, names = list(keys), set()
    while pending:
        key = pending.pop()
        if key.name not in names:
            names.add(key.name)
            pending += filter(None, (schema.find(kind, name) for name in key.depends_on))
    return names


def loaded_keys(schema: Schema, kind: str, asked: Iterable[Key]) -> Keys:
    """In the schema's order, which is the order in which references create types."""
    pending = [*schema.fields(kind), *asked]
    pending += (key for key in schema.rules[kind].values() if kind == "armor" or creates(kind, key))
    if kind == "JumpjetControls":  # a type's own jumpjet values fall back on these
        pending += schema.rules[kind].values()
    names = with_dependencies(schema, kind, pending)
    known = schema.rules[kind] | {
        n: k for n, k in schema.art[kind].items() if n not in schema.rules[kind]
    }
    return {name: key for name, key in known.items() if name in names or creates(kind, key)}

"""The `key<"...">` overloads, which read the keys that were asked for as columns."""

from collections import Counter
from typing import NamedTuple

from ..errors import PROGRAM, InputError
from ..schema import kinds
from ..schema.records import FIELDS, RECORD_OF
from . import cpp
from .checksum import key_number
from .layout import Layout


class Accessor(NamedTuple):
    """One key on one record type."""

    names: list[str]
    type: str
    record_type: str
    section: str
    """The member of `Rules`, for a fixed section."""
    field: str
    """The member, if the key is a field anyway."""
    number: int


def accessors(layout: Layout) -> list[Accessor]:
    columns = layout.rules.columns
    sections_with = Counter(key.name for kind, key in columns if kind in kinds.FIXED)
    found: dict[tuple[str, str], Accessor] = {}
    for kind, key in columns:
        is_section, name = kind in kinds.FIXED, key.name.removesuffix(" (own)")
        names = [f"{kind}.{name}"] if is_section else []
        if not is_section or sections_with[key.name] == 1:
            names.append(name)
        new = Accessor(
            list(map(cpp.string, names)),
            layout.types.of(key).name,
            RECORD_OF[kind].name,
            cpp.identifier(kind) if is_section else "",
            cpp.identifier(name) if key.name in FIELDS[kind] else "",
            key_number(key.name),
        )
        accessor = found.setdefault((name, new.record_type), new)
        if accessor != new:
            text = f"{name} cannot be a column: it differs from one kind of object to another"
            raise InputError(PROGRAM, text)
    return list(found.values())

"""The arrays and `key<"...">` overloads for keys that are not fields of the records."""

from collections import Counter
from typing import NamedTuple

from ..errors import PROGRAM, InputError
from ..loading.model import RuleSet
from ..schema import kinds
from ..schema.keys import Key
from ..schema.records import RECORD_OF
from . import cpp


class Column(NamedTuple):
    name: str
    kind: str
    cells: list[str]
    """One for each type, then the default, for types that an editable copy adds."""
    item_type: str
    items: list[str]
    """What the cells of a list column point into."""


class Accessor(NamedTuple):
    """One key on one record type, or in one fixed section."""

    names: list[str]
    type: str
    record_type: str | None
    is_section: bool
    columns: list[Column]


def accessors(rules: RuleSet) -> list[Accessor]:
    sections_with = Counter(key.name for kind, key in rules.columns if kind in kinds.FIXED)
    found: dict[tuple[str, str], Accessor] = {}
    for number, (kind, key) in enumerate(rules.columns):
        record_type = RECORD_OF[kind].name if kind in RECORD_OF else None
        is_section = kind in kinds.FIXED
        names = [f"{kind}.{key.name}"] if is_section else []
        if not is_section or sections_with[key.name] == 1:
            names.append(key.name)
        new = Accessor(list(map(cpp.string, names)), cpp.type_of(key), record_type, is_section, [])
        accessor = found.setdefault((key.name, record_type or kind), new)
        if accessor.type != new.type:
            text = f"cannot table {key.name}: its type differs from one kind of object to another"
            raise InputError(PROGRAM, text)
        accessor.columns.append(_column(rules, f"column{number}", kind, key))
    return list(found.values())


def _column(rules: RuleSet, name: str, kind: str, key: Key) -> Column:
    table = rules.tables[kind]
    values = [record.values[key.name] for record in table.records] + [table.defaults[key.name]]
    if not key.reader.startswith("list:"):
        return Column(name, kind, list(map(cpp.speller(key), values)), "", [])
    item = cpp.item_of(key)
    cells: list[str] = []
    items: list[str] = []
    for value in values:
        cells.append(f"{{{name}_items + {len(items)}, {len(value)}}}" if value else "{}")
        items += map(cpp.speller(item), value)
    return Column(name, kind, cells, cpp.type_of(item), items)

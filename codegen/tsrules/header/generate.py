"""Lays a rule set out for the header template. Nothing here depends on a path or a line number."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .. import __version__
from ..errors import PROGRAM, InputError
from ..loading.model import RuleSet
from ..rendering import render
from ..schema import kinds
from ..schema.keys import Key
from ..schema.readers import Value
from ..schema.records import RECORD_OF, SECTION_RECORDS
from . import cpp, name_index
from .columns import Accessor, accessors

_RESERVED = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
char16_t char32_t class compl concept const consteval constexpr constinit const_cast continue
co_await co_return co_yield decltype default delete do double dynamic_cast else enum explicit export
extern false float for friend goto if inline int long main mutable namespace new noexcept not not_eq
nullptr operator or or_eq private protected public register reinterpret_cast requires return short
signed sizeof static static_assert static_cast std struct switch template this thread_local throw
true try tsrules typedef typeid typename union unsigned using virtual void volatile wchar_t while
xor xor_eq"""

Field = tuple[str, str, str]
"""A member, its initialiser, and a remark on it or nothing."""


class TableLayout(NamedTuple):
    name: str
    kind: str
    type: str
    rows: list[list[Field]]
    names: name_index.NameIndex


def _field_maker(key: Key) -> Callable[[Value], Field | None]:
    member, spell = cpp.identifier(key.name), cpp.speller(key)

    def field(value: Value) -> Field | None:
        text = spell(value)
        return None if text in cpp.ZERO_SPELLINGS else (member, text, cpp.remark(key, value))

    if key.reader in ("float", "land", "verses", "powerup"):
        return field  # in a cache, -0.0 would find 0.0
    return cache(field)


def rows(keys: Sequence[Key], records: Iterable[dict[str, Value]]) -> Iterator[list[Field]]:
    """The fields of each record that are not zero."""
    makers = [(key.name, _field_maker(key)) for key in keys]
    for values in records:
        yield [field for name, make in makers if (field := make(values[name]))]


def kind_field(kind: str) -> list[Field]:
    return [("kind", f"tsrules::Kind::{kind}", "")] if kind in kinds.OBJECTS else []


def _table(rules: RuleSet, kind: str) -> TableLayout:
    records = rules.tables[kind].records
    fields = rows(rules.schema.fields(kind), [record.values for record in records])
    laid_out = [
        [
            ("id", f"{{{cpp.string(r.id)}}}", ""),
            ("index", str(r.index), ""),
            *kind_field(kind),
            *row,
        ]
        for r, row in zip(records, fields, strict=True)
    ]
    names = name_index.build([record.id for record in records])
    return TableLayout(kinds.TABLES[kind], kind, RECORD_OF[kind].name, laid_out, names)


def _checksum(rules: RuleSet, records: Iterable[list[Field]], keys: list[Accessor]) -> str:
    """Leaves out Name, so that peers who play in different languages agree."""
    values = "".join([f"{m}={text};" for row in records for m, text, _ in row if m != "name"])
    resolved = ascii((rules.inputs.profile, rules.inputs.campaign, keys)) + values
    return hashlib.sha256(resolved.encode()).hexdigest()[:16]


def header(rules: RuleSet, namespace: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", namespace, re.ASCII) or namespace in _RESERVED.split():
        raise InputError(PROGRAM, f"{namespace!r} cannot be the name of a C++ namespace")
    tables = [_table(rules, kind) for kind in kinds.TABLES]
    sections = {
        cpp.identifier(kind): next(rows(rules.schema.fields(kind), [rules.section(kind).values]))
        for kind in SECTION_RECORDS
    }
    keys = accessors(rules)
    records = (*(row for table in tables for row in table.rows), *sections.values())
    return render(
        "rules.hpp.j2",
        version=__version__,
        namespace=namespace,
        inputs=rules.inputs,
        checksum=_checksum(rules, records, keys),
        tables=tables,
        named=[table for table in tables if table.kind not in kinds.BUILT_IN],
        sections=sections,
        accessors=keys,
        object_kinds=kinds.OBJECTS,
    )

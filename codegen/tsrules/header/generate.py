"""Lays a rule set out for the header template. Nothing here depends on a path or a line number."""

import re
from typing import NamedTuple

from .. import __version__
from ..errors import PROGRAM, InputError
from ..rendering import render
from ..schema import kinds
from ..schema.records import RECORD_OF, SECTION_RECORDS
from . import cpp, name_index
from .columns import accessors
from .layout import Initialiser, Layout, Row

_RESERVED = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
char16_t char32_t class compl concept const consteval constexpr constinit const_cast continue
co_await co_return co_yield decltype default delete do double dynamic_cast else enum explicit export
extern false float for friend goto if inline int long main mutable namespace new noexcept not not_eq
nullptr operator or or_eq private protected public register reinterpret_cast requires return short
signed sizeof static static_assert static_cast std struct switch template this thread_local throw
true try tsrules typedef typeid typename union unsigned using virtual void volatile wchar_t while
xor xor_eq"""


class TableLayout(NamedTuple):
    name: str
    kind: str
    type: str
    rows: list[list[Initialiser]]
    names: name_index.NameIndex
    default_columns: str


def _initialisers(layout: Layout, row: Row) -> list[Initialiser]:
    record = row.record
    listed = layout.of_kind[record.kind].initialisers(row.fields)
    if layout.columns[record.kind]:
        listed.append(("columns", layout.cells(record.kind, record.values), ""))
    if record.kind not in kinds.TABLES:
        return listed
    identity = f"{{{layout.types.text.spell(record.id)}}}"
    return [("id", identity, ""), ("index", str(record.index), ""), *listed]


def _table(layout: Layout, kind: str) -> TableLayout:
    table = layout.rules.tables[kind]
    return TableLayout(
        kinds.TABLES[kind],
        kind,
        RECORD_OF[kind].name,
        [_initialisers(layout, row) for row in layout.rows[kind]],
        name_index.build([layout.types.in_utf8(record.id) for record in table.records]),
        layout.cells(kind, table.defaults),
    )


def require_namespace(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or name in _RESERVED.split():
        raise InputError(PROGRAM, f"{name!r} cannot be the name of a C++ namespace")


def header(layout: Layout, namespace: str) -> str:
    require_namespace(namespace)
    tables = [_table(layout, kind) for kind in kinds.TABLES]
    types = layout.types
    return render(
        "rules.hpp.j2",
        version=__version__,
        namespace=namespace,
        inputs=layout.rules.inputs,
        checksum=layout.checksum(),
        tables=tables,
        named=[
            table
            for table in tables
            if table.kind in kinds.MAIN and table.kind not in kinds.BUILT_IN
        ],
        sections={
            cpp.identifier(kind): _initialisers(layout, layout.rows[kind][0])
            for kind in SECTION_RECORDS
        },
        accessors=accessors(layout),
        armors=types.list_of(types.text).spell(layout.rules.armors()),
        arrays=types.arrays,
    )

"""The library headers and the reference pages that repeat what the schema says."""

from collections import defaultdict
from pathlib import Path

from tsrules import __version__
from tsrules.header import cpp
from tsrules.header.generate import Field, kind_field, rows
from tsrules.lint.findings import CHECKS
from tsrules.loading.selection import COLUMN_KINDS
from tsrules.rendering import render
from tsrules.schema import kinds
from tsrules.schema.keys import Key, Schema
from tsrules.schema.records import FIELDS, RECORD_OF, RECORD_TYPES, SECTION_RECORDS, RecordType

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_FILES = (
    "include/tsrules/basics/enums.hpp",
    "include/tsrules/basics/records.hpp",
    "include/tsrules/tools/fields.hpp",
    "include/tsrules/tools/defaults.hpp",
    "docs/keys.md",
    "docs/lint.md",
)
_ENUMS = {
    "Kind": kinds.OBJECTS,
    "Armor": kinds.ARMORS,
    "SpeedType": (*kinds.SPEED_TYPES, None),
    "MovementZone": (*kinds.MOVEMENT_ZONES, None),
    "Ability": kinds.ABILITIES,
    "Difficulty": kinds.DIFFICULTIES,
    "Land": kinds.LANDS,
}


def _members(schema: Schema, record: RecordType) -> list[tuple[str, str, str, list[str]]]:
    """Each field's key, type and name, and the kinds that have it if not all do."""
    members = []
    for name in record.fields:
        keys = {kind: key for kind in record.kinds if (key := schema.find(kind, name))}
        spelled = cpp.type_of(next(iter(keys.values()))).replace("tsrules::", "")
        only = list(keys) if len(keys) < len(record.kinds) else []
        members.append((name, spelled, cpp.identifier(name), only))
    return members


def _default(schema: Schema, kind: str) -> list[Field]:
    keys = schema.fields(kind)
    return kind_field(kind) + next(rows(keys, [{key.name: key.stored_default() for key in keys}]))


def _reference(schema: Schema) -> dict[str, list[tuple[Key, str]]]:
    """The keys of each scope, with how to get at each. Those that all objects share stand once."""
    scopes: dict[str, list[tuple[Key, str]]] = defaultdict(list)
    for kind in kinds.KINDS:
        for key in sorted((*schema.rules[kind].values(), *schema.art[kind].values())):
            shared = kind in kinds.OBJECTS and all(
                (schema.art if key.art else schema.rules)[other].get(key.name) == key
                for other in kinds.OBJECTS
            )
            if key.reader == "unread" or (shared and kind != kinds.OBJECTS[0]):
                continue
            if key.name in FIELDS.get(kind, ()) and schema.find(kind, key.name) == key:
                access = f"`.{cpp.identifier(key.name)}`"
            elif kind not in COLUMN_KINDS or schema.find(kind, key.name) != key:
                access = "lint only"
            else:
                access = f"lint only: {key.unsupported}" if key.unsupported else "`KEYS`"
            scopes["object" if shared else kinds.label(kind)].append((key, access))
    return scopes


def derived_files() -> dict[Path, str]:
    schema = Schema()
    context = {
        "version": __version__,
        "identifier": cpp.identifier,
        "enums": _ENUMS,
        "locomotors": {name: cpp.guid_words(guid) for guid, name in kinds.LOCOMOTORS.items()},
        "records": [(record, _members(schema, record)) for record in RECORD_TYPES],
        "tables": kinds.TABLES,
        "sections": SECTION_RECORDS,
        "defaults": [
            (kind, RECORD_OF[kind].name, _default(schema, kind))
            for kind in kinds.TABLES
            if kind not in kinds.BUILT_IN
        ],
        "reference": _reference(schema),
        "checks": CHECKS,
    }
    return {_ROOT / name: render(f"{Path(name).name}.j2", _HERE, **context) for name in _FILES}

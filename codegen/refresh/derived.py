"""The library headers and the reference pages that repeat what the schema says."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from tsrules import __version__
from tsrules.header import cpp
from tsrules.header.layout import Initialiser, RecordLayout, initial_spelling
from tsrules.lint.findings import CHECKS
from tsrules.lint.hazards import GAMES, hazards
from tsrules.loading.selection import COLUMN_KINDS
from tsrules.rendering import render
from tsrules.schema import kinds
from tsrules.schema.keys import Key
from tsrules.schema.profiles import PLAY_TRAITS, PROFILES
from tsrules.schema.readers import readers
from tsrules.schema.records import FIELDS, RECORD_OF, RECORD_TYPES, SECTION_RECORDS, RecordType
from tsrules.schema.schema import Schema

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_FILES = (
    "include/tsrules/basics/cell.hpp",
    "include/tsrules/basics/enums.hpp",
    "include/tsrules/basics/profiles.hpp",
    "include/tsrules/basics/records.hpp",
    "include/tsrules/checks/field_names.hpp",
    "include/tsrules/editing/defaults.hpp",
    "include/tsrules/reflection/fields.hpp",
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
_TYPES = cpp.Types()


class Member(NamedTuple):
    key: str
    reader: str
    type: str
    name: str
    initial: str
    only: list[str]
    """The kinds that have it, if not all do."""


def _unqualified(code: str) -> str:
    return code.replace("tsrules::", "")


def _members(schema: Schema, record: RecordType) -> list[Member]:
    members = []
    for name in record.fields:
        key, initial = schema.field(record, name)
        having = [k for k in record.kinds if schema.find(k, name) or name in schema.foreign[k]]
        only = having if len(having) < len(record.kinds) else []
        cpp_type, default = map(
            _unqualified, (_TYPES.of(key).name, initial_spelling(_TYPES, key, initial))
        )
        members.append(Member(name, key.reader, cpp_type, cpp.identifier(name), default, only))
    return members


def _default(schema: Schema, kind: str) -> list[Initialiser]:
    values = {key.name: key.stored_default() for key in schema.fields(kind)}
    layout = RecordLayout(schema, _TYPES, kind, values)
    return layout.initialisers(layout.fields(values))


def _cell_types() -> list[str]:
    keys = [Key("", reader, False, "opents") for reader in readers("opents")]
    keys += (Key("", f"ref:{kind}", False, "opents", linked=True) for kind in kinds.PARTICLES)
    keys.append(Key("", "int", False, "opents", width="u32"))
    return list(dict.fromkeys(_unqualified(_TYPES.of(key).name) for key in keys))


def _field_names(members: list[Member]) -> list[tuple[str, str, list[str]]]:
    whole = {member.name for member in members if member.type == "int"}
    real = {member.name for member in members if member.type in ("double", "Verses")}
    leptons = {member.name for member in members if member.reader == "lepton"}
    return [
        (
            "real_fields",
            "Those that are reals in every record that has them.",
            sorted(real - whole),
        ),
        (
            "lepton_fields",
            "Those that are written in cells and stored in leptons.",
            sorted(leptons),
        ),
    ]


def _reference() -> dict[str, list[tuple[Key, str, str]]]:
    """The keys of each scope, with how to get at each and the first profile that has it, unless
    that is the default. Those that all objects share stand once."""
    scopes: dict[str, dict[tuple[str, bool], tuple[Key, str, str]]] = defaultdict(dict)
    for number, profile in enumerate(PROFILES.values()):
        schema = Schema(profile)
        for kind in kinds.KINDS:
            for key in (*schema.rules[kind].values(), *schema.art[kind].values()):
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
                row = key, access, profile.name if number else ""
                scopes["object" if shared else kinds.label(kind)].setdefault(
                    (key.name, key.art), row
                )
    return {scope: [rows[name] for name in sorted(rows)] for scope, rows in scopes.items()}


def derived_files() -> dict[Path, str]:
    schema = Schema()
    records = [(record, _members(schema, record)) for record in RECORD_TYPES]
    context = {
        "version": __version__,
        "identifier": cpp.identifier,
        "enums": _ENUMS,
        "locomotors": {name: cpp.LOCOMOTOR.spell(guid) for guid, name in kinds.LOCOMOTORS.items()},
        "profiles": list(PROFILES.values()),
        "traits": PLAY_TRAITS,
        "records": records,
        "tables": kinds.TABLES,
        "sections": SECTION_RECORDS,
        "cell_types": _cell_types(),
        "field_names": _field_names([member for _, members in records for member in members]),
        "defaults": [
            (cpp.identifier(kind), RECORD_OF[kind].name, _default(schema, kind))
            for kind in kinds.TABLES
            if kind not in kinds.BUILT_IN
        ],
        "reference": _reference(),
        "checks": CHECKS,
        "hazards": hazards(),
        "games": GAMES,
    }
    return {_ROOT / name: render(f"{Path(name).name}.j2", _HERE, **context) for name in _FILES}

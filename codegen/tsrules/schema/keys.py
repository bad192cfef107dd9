"""The schema: every key's reader, default and rule, from the built-in files and the user's."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError, Place
from ..files import read_text
from ..text import capped
from . import kinds
from .numerals import UnspecifiedError, to_binary32, wrapped
from .readers import KEEP, READERS, Value, stored_default
from .records import FIELDS

FORMAT = 1

_BUILT_IN = ("objects", "combat", "players", "world", "globals", "art", "unread")
"""The groups' keys come first, so that a kind's own override them."""
_WIDTHS = {"i8": (8, True), "u8": (8, False), "i16": (16, True), "u32": (32, True)}


class Key(NamedTuple):
    """docs/schema.md explains each option."""

    name: str
    reader: str
    art: bool
    default: Any = ""
    own_name: bool = False
    width: str = ""
    cap: int = 0
    minimum: int = 0
    reset: str = ""
    follows: str = ""
    while_empty: str = ""
    implied_by: Sequence[str] = ()
    only_with: Sequence[str] = ()
    only_beside: str = ""
    first_file_only: bool = False
    own_section: bool = False
    computed: bool = False
    unsupported: str = ""

    @property
    def target(self) -> str:
        """The kind that the key refers to, if it is a reference or a list of them."""
        return self.reader.partition("ref:")[2]

    @property
    def depends_on(self) -> list[str]:
        return list(
            filter(None, (self.follows, self.while_empty, *self.implied_by, *self.only_with))
        )

    def stored_default(self) -> Value:
        if self.target in kinds.TABLES and not self.reader.startswith("list:"):
            return None
        return self._narrowed(stored_default(self.reader, self.default))

    def read(self, text: str, previous: Value) -> Value:
        value = READERS[self.reader](text, previous)
        return value if value is KEEP else self._narrowed(value)

    def _narrowed(self, value: Value) -> Value:
        if self.cap:
            return capped(value, self.cap)
        if self.width in _WIDTHS:
            bits, signed = _WIDTHS[self.width]
            value = wrapped(value, bits, signed=signed)
        elif self.width:
            value = to_binary32(value)
        return max(value, self.minimum) if self.minimum else value


Keys = dict[str, Key]


class Schema:
    def __init__(self, extensions: Iterable[str] = ()) -> None:
        self.rules: dict[str, Keys] = {kind: {} for kind in kinds.KINDS}
        self.art: dict[str, Keys] = {kind: {} for kind in kinds.KINDS}
        self.added: list[tuple[str, Key]] = []
        """The keys of the user's own files, each with its kind."""
        for name in _BUILT_IN:
            for kind, key in _parse(str(Path(__file__).parent / "keys" / f"{name}.toml")):
                self._keys(kind, key)[key.name] = key
        for path in extensions:
            self._extend(path)

    def find(self, kind: str, name: str) -> Key | None:
        return self.rules[kind].get(name) or self.art[kind].get(name)

    def fields(self, kind: str) -> list[Key]:
        """The keys that the C++ record holds for this kind."""
        return [key for name in FIELDS.get(kind, ()) if (key := self.find(kind, name))]

    def _keys(self, kind: str, key: Key) -> Keys:
        return (self.art if key.art else self.rules)[kind]

    def _extend(self, path: str) -> None:
        keys = list(_parse(path))
        for kind, key in keys:
            if key.name in FIELDS.get(kind, ()):
                text = (
                    f"{key.name} is a field of every {kinds.label(kind)}, and cannot be redefined"
                )
                raise InputError(_line_of(path, key.name), text)
            self._keys(kind, key)[key.name] = key
        for kind, key in keys:
            if problem := self._problem(kind, key):
                raise InputError(_line_of(path, key.name), f"{key.name}: {problem}")
        self.added += keys

    def _problem(self, kind: str, key: Key) -> str:
        for option, usual in Key._field_defaults.items():
            value = getattr(key, option)
            is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
            fits = (is_names and usual == ()) or type(value) is type(usual)
            if not fits and option != "default":
                return f"{option} cannot be {value!r}"
        for name in key.depends_on:
            other = self.find(kind, name)
            if other is None or other.unsupported:
                return f"{name} is not a supported key of the same scope"
            if name in (key.follows, key.while_empty) and other.reader != key.reader:
                return f"{name} has another reader"
        widths = {"int": tuple(_WIDTHS), "float": ("f32",)}.get(key.reader, ())
        for option, fits in (
            ("width", key.width in widths),
            ("reset", key.reset in ("always", "omitted")),
            ("cap", key.reader == "text"),
            ("own_name", key.reader == "text"),
            ("minimum", key.reader == "int"),
            ("implied_by", key.reader == "bool"),
            ("default", not key.target and key.reader != "owners"),
        ):
            if getattr(key, option) and not fits:
                return f"{option} = {getattr(key, option)!r} does not suit the {key.reader} reader"
        try:
            default = key.stored_default()
            if isinstance(default, float):
                to_binary32(default)
        except (UnspecifiedError, ValueError, TypeError, IndexError, OverflowError):
            default = KEEP
        is_number = isinstance(default, int | float)
        if (default is KEEP and key.reader != "unread") or (
            is_number and isinstance(key.default, str)
        ):
            return f"needs a default that the {key.reader} reader can read"
        return ""


def _line_of(path: str, word: str) -> Place:
    """tomllib keeps no positions, so an error goes to the first line that has the word."""
    lines = (line.partition("#")[0] for line in read_text(path).split("\n"))
    return Place(path, next((number for number, line in enumerate(lines, 1) if word in line), 0))


def _tables(path: str, parent: dict[str, Any], known: Iterable[str], what: str) -> Iterator[Any]:
    for name, table in parent.items():
        if name not in known or not isinstance(table, dict):
            choices = ", ".join(sorted(choice for choice in known if "ref:" not in choice))
            text = f"{name} is not a {what} table; write [scope.reader], with a {what} of {choices}"
            raise InputError(_line_of(path, name), text)
        yield name, table


def _parse(path: str) -> Iterator[tuple[str, Key]]:
    """Each key with its kind. Groups come first, so that a kind's own table overrides them."""
    try:
        document = tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        line = str(error).partition("(at line ")[2].partition(",")[0]
        raise InputError(Place(path, int(line or 0)), f"not valid TOML: {error}") from None
    if document.pop("format", FORMAT) != FORMAT:
        raise InputError(_line_of(path, "format"), f"this tsrules reads only format = {FORMAT}")
    scopes = (*kinds.GROUPS, *kinds.KINDS)
    art = document.pop("art") if isinstance(document.get("art"), dict) else {}
    for in_art, tables in ((False, document), (True, art)):
        found = sorted(_tables(path, tables, scopes, "scope"), key=lambda t: scopes.index(t[0]))
        for scope, readers in found:
            members = kinds.GROUPS.get(scope, (scope,))
            for reader, table in _tables(path, readers, READERS, "reader"):
                for name, options in table.items():
                    key = _key(path, Key(name, reader, in_art), options)
                    for kind in members:
                        yield kind, key


def _key(path: str, bare: Key, options: Any) -> Key:
    if not isinstance(options, dict):
        return Key(bare.name, bare.reader, bare.art, options)
    if unknown := options.keys() - Key._field_defaults.keys():
        text = f"{bare.name}: {min(unknown)} is not one of {', '.join(Key._field_defaults)}"
        raise InputError(_line_of(path, bare.name), text)
    return bare._replace(**options)

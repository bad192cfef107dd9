"""The schema: the built-in keys, a profile's overlays, and the user's own files."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..toml_files import line_of, read_toml
from . import kinds
from .keys import USER_OPTIONS, WIDTHS, Key, Keys
from .numerals import UnspecifiedError, nearest32
from .profiles import DEFAULT, PROFILES, Profile
from .readers import KEEP, Value, readers
from .records import FIELDS, RECORD_OF, RecordType

FORMAT = 1

_COMMON = ("objects", "combat", "players", "world", "globals", "art", "unread")
"""The groups' keys come first, so that a kind's own override them."""


class Schema:
    def __init__(self, profile: Profile = DEFAULT, extensions: Iterable[str] = ()) -> None:
        self.profile = profile
        self.rules: dict[str, Keys] = {kind: {} for kind in kinds.KINDS}
        self.art: dict[str, Keys] = {kind: {} for kind in kinds.KINDS}
        self.added: list[tuple[str, Key]] = []
        """The keys of the user's own files, each with its kind."""
        for name in (*_COMMON, *profile.overlays):
            for kind, key in built_in_keys(name, profile.numbers):
                self._put(kind, key)
        self.foreign: dict[str, Keys] = {kind: {} for kind in kinds.KINDS}
        """The keys that only other profiles have."""
        overlays = dict.fromkeys(name for other in PROFILES.values() for name in other.overlays)
        for name in (name for name in overlays if name not in profile.overlays):
            for kind, key in built_in_keys(name, profile.numbers):
                if key.reader != "absent" and not self.find(kind, key.name):
                    self.foreign[kind][key.name] = key
        for path in extensions:
            self._extend(path)

    def find(self, kind: str, name: str) -> Key | None:
        return self.rules[kind].get(name) or self.art[kind].get(name)

    def profiles_with(self, kind: str, name: str) -> list[str]:
        """The names of those whose game reads a built-in key."""

        def reads_it(profile: Profile) -> bool:
            files = (_by_name(file, self.profile.numbers) for file in (*_COMMON, *profile.overlays))
            found = [keys[kind, name] for keys in files if (kind, name) in keys]
            return bool(found) and found[-1].reader != "absent"

        return [profile.name for profile in PROFILES.values() if reads_it(profile)]

    def fields(self, kind: str) -> list[Key]:
        """The keys that the C++ record holds for this kind."""
        return [key for name in FIELDS.get(kind, ()) if (key := self.find(kind, name))]

    def field(self, record: RecordType, name: str) -> tuple[Key, Value]:
        """A field's key, and what the field holds unless it is set: the default that all the
        record's kinds share, or else None for zero."""
        keys = [self.find(kind, name) or self.foreign[kind].get(name) for kind in record.kinds]
        defaults = [key.stored_default() if key else None for key in keys]
        shared = defaults[0] if defaults.count(defaults[0]) == len(defaults) else None
        return next(filter(None, keys)), shared

    def _put(self, kind: str, key: Key) -> None:
        keys = (self.art if key.art else self.rules)[kind]
        if key.reader == "absent":
            keys.pop(key.name, None)
        else:
            keys[key.name] = key

    def _extend(self, path: str) -> None:
        keys = []
        for kind, key in _parse(path, self.profile.numbers, USER_OPTIONS):
            if kind in RECORD_OF and key.name in RECORD_OF[kind].reserved:
                text = (
                    f"{key.name} is a field of every {kinds.label(kind)}, and cannot be redefined"
                )
                raise InputError(line_of(path, key.name), text)
            if key.name in FIELDS.get(kind, ()):
                key = key._replace(name=f"{key.name} (own)", spelled=key.name)
            self._put(kind, key)
            keys.append((kind, key))
        for kind, key in keys:
            if problem := self._problem(kind, key):
                raise InputError(line_of(path, key.written), f"{key.written}: {problem}")
        self.added += keys

    def _problem(self, kind: str, key: Key) -> str:
        for option in USER_OPTIONS[1:]:
            value, usual = getattr(key, option), Key._field_defaults[option]
            is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
            if not ((is_names and usual == ()) or type(value) is type(usual)):
                return f"{option} cannot be {value!r}"
        for name in key.depends_on:
            other = self.find(kind, name)
            if other is None or other.unsupported:
                return f"{name} is not a supported key of the same scope"
            if name in (key.follows, key.while_empty) and other.reader != key.reader:
                return f"{name} has another reader"
        widths = {"int": tuple(WIDTHS), "float": ("f32",)}.get(key.reader, ())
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
                nearest32(default)
        except (UnspecifiedError, ValueError, TypeError, IndexError, OverflowError):
            default = KEEP
        is_number = isinstance(default, int | float)
        if (default is KEEP and key.reader != "unread") or (
            is_number and isinstance(key.default, str)
        ):
            return f"needs a default that the {key.reader} reader can read"
        return ""


@cache
def built_in_keys(file: str, numbers: str) -> list[tuple[str, Key]]:
    return list(_parse(str(Path(__file__).parent / "keys" / f"{file}.toml"), numbers, Key._fields))


@cache
def _by_name(file: str, numbers: str) -> dict[tuple[str, str], Key]:
    return {(kind, key.name): key for kind, key in built_in_keys(file, numbers)}


def _tables(path: str, parent: dict[str, Any], known: Iterable[str], what: str) -> Iterator[Any]:
    for name, table in parent.items():
        if name not in known or not isinstance(table, dict):
            choices = ", ".join(sorted(choice for choice in known if "ref:" not in choice))
            text = f"{name} is not a {what} table; write [scope.reader], with a {what} of {choices}"
            raise InputError(line_of(path, name), text)
        yield name, table


def _parse(path: str, numbers: str, options: Sequence[str]) -> Iterator[tuple[str, Key]]:
    """Each key with its kind. Groups come first, so that a kind's own table overrides them."""
    document = read_toml(path, FORMAT)
    scopes = (*kinds.GROUPS, *kinds.KINDS)
    art = document.pop("art") if isinstance(document.get("art"), dict) else {}
    for in_art, tables in ((False, document), (True, art)):
        found = sorted(_tables(path, tables, scopes, "scope"), key=lambda t: scopes.index(t[0]))
        for scope, by_reader in found:
            members = kinds.GROUPS.get(scope, (scope,))
            for reader, table in _tables(path, by_reader, readers(numbers), "reader"):
                for name, given in table.items():
                    if not isinstance(given, dict):
                        key = Key(name, reader, in_art, numbers, given)
                    elif unknown := given.keys() - options:
                        text = f"{name}: {min(unknown)} is not one of {', '.join(options)}"
                        raise InputError(line_of(path, name), text)
                    else:
                        key = Key(name, reader, in_art, numbers, **given)
                    for kind in members:
                        yield kind, key

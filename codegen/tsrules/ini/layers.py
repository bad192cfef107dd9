"""A file together with the files that it pulls in: `BasedOn`, `[$Inherit]` and `[$Include]`."""

import os
from collections.abc import Container, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ..errors import MAX_DEPTH, InputError
from ..files import read_text
from .grammar import Entry, IniFile, Section, Sections, parse
from .parents import BASE_SECTION, INHERITS, inherit

_SYSTEM, _INHERIT, _INCLUDE = "INISystem", "$Inherit", "$Include"
DIALECT_SECTIONS = (_SYSTEM, _INHERIT, _INCLUDE)


class Layer(NamedTuple):
    """What the game sees of one file, once its dialects are resolved."""

    sections: Sections
    """Only those with entries, as no other exists for the game."""
    files: list[IniFile]
    """Every file that was read for it."""
    blanks: list[tuple[str, str, Entry]]
    """The section, the key and the place of each `Key=` that no value follows."""


def read_layer(path: str, lists: Container[str]) -> Layer:
    """`lists` names the sections that are read as lists, which inherit no entries."""
    reader = _LayerReader()
    sections = reader.with_includes(path)
    inherit(sections, INHERITS, never=lists)
    blanks = [
        (name, key, blank)
        for name, section in sections.items()
        for key, blank in section.blanks.items()
        if key not in section.entries
    ]
    return Layer({name: s for name, s in sections.items() if s.entries}, reader.files, blanks)


def read_merged(paths: Sequence[str]) -> Layer:
    """Art files, which count as one file, key by key."""
    merged = Layer({}, [], [])
    for path in paths:
        layer = read_layer(path, ())
        _merge(merged.sections, layer.sections, overwrite=True)
        merged.files.extend(layer.files)
    return merged


def _merge(into: Sections, other: Sections, *, overwrite: bool) -> None:
    for name, section in other.items():
        if name not in into:
            into[name] = Section(name, section.place)
        target = into[name]
        target.blanks |= section.blanks
        if not target.entries:
            target.entries = section.entries.copy()
            continue
        for key, entry in section.entries.items():
            earlier = target.entries.get(key)
            if earlier is None:
                target.entries[key] = entry
            elif overwrite and earlier.place != entry.place:
                target.entries[key] = entry._replace(replaces=earlier)


def _entries(sections: Sections, name: str) -> dict[str, Entry]:
    return sections[name].entries if name in sections else {}


def _beside(entry: Entry) -> str:
    """The file that an entry names. Authors write paths for Windows: any case, either slash."""
    path = Path(entry.file).parent
    for part in PureWindowsPath(entry.value).parts:
        if os.path.exists(path / part) or not os.path.isdir(path):
            path /= part
        else:
            alike = sorted(name for name in os.listdir(path) if name.lower() == part.lower())
            path /= alike[0] if alike else part
    if not os.path.isfile(path):
        raise InputError(entry.place, f"[{entry.section}] names {path}, and there is no such file")
    return str(path)


class _LayerReader:
    def __init__(self) -> None:
        self.files: list[IniFile] = []
        self._resolved: dict[str, Sections] = {}
        self._trail: list[Entry] = []

    def with_includes(self, path: str) -> Sections:
        identity = os.path.realpath(path)
        if identity in self._resolved:
            return self._resolved[identity]
        sections = self._preprocessed(path)
        for name, overwrite in ((_INHERIT, False), (_INCLUDE, True)):
            listed: dict[str, Entry] = {}
            for entry in _entries(sections, name).values():
                listed.setdefault(entry.value, entry)
            sections.pop(name, None)
            for entry in sorted(listed.values(), key=lambda entry: entry.line):
                pulled = self.with_includes(self._enter(entry))
                self._trail.pop()
                kept = {key: s for key, s in pulled.items() if key not in DIALECT_SECTIONS}
                _merge(sections, kept, overwrite=overwrite)
        self._resolved[identity] = sections
        return sections

    def _preprocessed(self, path: str) -> Sections:
        """The file as the client would rewrite it, if it asks for that."""
        text = read_text(path)
        file = parse(path, text)
        if "BasedOn" not in _entries(file.sections, _SYSTEM) and not any(
            BASE_SECTION in section.entries for section in file.sections.values()
        ):
            self.files.append(file)
            return file.sections
        sections = self._with_base(path, text)
        inherit(sections, BASE_SECTION)
        for section in sections.values():
            for key in [key for key, entry in section.entries.items() if not entry.value]:
                section.blanks[key] = section.entries.pop(key)
        return sections

    def _with_base(self, path: str, text: str) -> Sections:
        file = parse(path, text, client=True)
        self.files.append(file)
        sections: Sections = {}
        based_on = _entries(file.sections, _SYSTEM).get("BasedOn")
        if based_on and based_on.value:
            base = self._enter(based_on)
            sections = self._with_base(base, read_text(base))
            self._trail.pop()
        _merge(sections, file.sections, overwrite=True)
        return sections

    def _enter(self, entry: Entry) -> str:
        """Steps into the file that `entry` names; the caller steps out by popping the trail."""
        path = _beside(entry)
        self._trail.append(entry)
        for start, link in enumerate(self._trail):
            if os.path.samefile(link.file, path):
                steps = "".join(f"{step.place} -> " for step in self._trail[start:])
                raise InputError(entry.place, f"files name each other in a loop: {steps}{path}")
        if len(self._trail) > MAX_DEPTH:
            text = f"pulls in more than the limit of {MAX_DEPTH} levels of files"
            raise InputError(self._trail[0].place, text)
        return path

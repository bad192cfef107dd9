"""The game's INI grammar. Nothing is a syntax error; what the game skips is kept for the linter."""

from typing import NamedTuple

from ..errors import InputError, Place
from ..text import BLANKS

_MAX_SKIPPED_LINES = 10_000


class Entry(NamedTuple):
    """A key's value, and where it was written."""

    value: str
    file: str
    line: int
    section: str
    replaces: "Entry | None" = None
    """An earlier value of this key in the same layer, which this one hides."""

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


class Section:
    """The keys under one header. A section with no entries does not exist for the game."""

    def __init__(self, name: str, place: Place) -> None:
        self.name = name
        self.place = place
        self.entries: dict[str, Entry] = {}
        self.blanks: dict[str, Entry] = {}
        """Keys written with no value."""


Sections = dict[str, Section]


class SkippedLine(NamedTuple):
    """Text outside a comment that the game makes nothing of."""

    place: Place
    text: str
    section: str | None


class IniFile(NamedTuple):
    path: str
    text: str
    sections: Sections
    skipped: list[SkippedLine]


def parse(path: str, text: str, *, client: bool = False) -> IniFile:
    """Reads as the game does or, with `client`, as the CnCNet client's preprocessor does.

    The client wants a header in column one, leaves a repeated key in its first position, and keeps
    empty values among the entries.
    """
    sections: Sections = {}
    skipped: list[SkippedLine] = []
    section: Section | None = None
    has_nul = "\0" in text

    def skip(number: int, line: str) -> None:
        if len(skipped) < _MAX_SKIPPED_LINES:
            skipped.append(
                SkippedLine(Place(path, number), line, section.name if section else None)
            )

    for number, raw in enumerate(text.replace("\r", "").split("\n"), 1):
        line = (raw.partition("\0")[0] if has_nul else raw).strip(BLANKS)
        if not line or line[0] == ";":
            continue
        if line[0] == "[" and "]" in line and not (client and raw[0] != "["):
            name, _, rest = line[1:].partition("]")
            if name not in sections:
                sections[name] = Section(name, Place(path, number))
            section = sections[name]
            if "=" in rest.partition(";")[0] or rest.startswith(":"):
                skip(number, line)
            continue
        key, equals, value = (line.partition(";")[0] if ";" in line else line).partition("=")
        if not (section and key and equals):
            skip(number, line)
            if not (section and key):
                continue
        key, value = key.rstrip(BLANKS), value.strip(BLANKS)
        if value or client:
            entries = section.entries
            earlier = _hide(entries, key, value, client=client) if key in entries else None
            # Entry(...) itself would take a third of the loop's time.
            entries[key] = tuple.__new__(Entry, (value, path, number, section.name, earlier))
        elif equals:
            section.blanks[key] = Entry("", path, number, section.name)

    if not any(found.entries for found in sections.values()):
        _refuse_wrongly_saved(path, text)
    return IniFile(path, text, sections, skipped)


def _hide(entries: dict[str, Entry], key: str, value: str, *, client: bool) -> Entry | None:
    """The different value that a repeat replaces. Keeping just one bounds the memory."""
    earlier = entries[key] if client else entries.pop(key)
    return earlier.replaces if earlier.value == value else earlier._replace(replaces=None)


def _refuse_wrongly_saved(path: str, text: str) -> None:
    """Explains why a file that holds keys has none for the game."""
    if "=\0" in text or "\0=" in text:
        cause, mend = "is saved as UTF-16", "as UTF-8 or Windows-1252 (ANSI)"
    elif "=" in text and "\r" in text.replace("\r\n", "\n").strip():
        cause, mend = "has CR-only line ends", "with CRLF or LF line ends"
    else:
        return
    raise InputError(Place(path, 1), f"{cause}, so the game reads it as empty; save it {mend}")

"""What an INI file is made of, with the place of each part."""

from typing import NamedTuple

from ..errors import Place


class Entry(NamedTuple):
    """A key's value, and where it was written."""

    value: str
    file: str
    line: int
    section: str
    replaces: "Entry | None" = None
    """Another value of this key in the same layer, which this one hides."""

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


class RepeatedHeader(NamedTuple):
    """Copies of one header in a file, each with keys."""

    name: str
    places: list[Place]
    read: Place | None
    """The only copy that the game reads, if it does not merge them."""


class IniFile(NamedTuple):
    path: str
    text: str
    sections: Sections
    skipped: list[SkippedLine]
    repeats: list[RepeatedHeader]
    cut: list[SkippedLine]
    """Lines of which the game loses a part or all, by its limits."""


def put(entries: dict[str, Entry], key: str, entry: Entry, *, in_place: bool) -> None:
    """Sets a key that may be there already. It then moves to the end, unless `in_place`."""
    earlier = entries.get(key) if in_place else entries.pop(key, None)
    if earlier and not entry.replaces:
        # Keeping just one hidden value bounds the memory.
        same = earlier.value == entry.value
        entry = entry._replace(
            replaces=earlier.replaces if same else earlier._replace(replaces=None)
        )
    entries[key] = entry


def merge(
    into: Sections, other: Sections, *, overwrite: bool = True, in_place: bool = True
) -> None:
    for name, section in other.items():
        target = into.get(name) or into.setdefault(name, Section(name, section.place))
        target.blanks |= section.blanks
        if not target.entries:
            target.entries = section.entries.copy()
            continue
        for key, entry in section.entries.items():
            if overwrite or key not in target.entries:
                put(target.entries, key, entry, in_place=in_place)


def entries_of(sections: Sections, name: str) -> dict[str, Entry]:
    return sections[name].entries if name in sections else {}


def is_map(path: str, sections: Sections) -> bool:
    named_so = path.lower().endswith((".map", ".mpr"))
    return named_so or not sections.keys().isdisjoint(("Map", "IsoMapPack5", "Basic"))

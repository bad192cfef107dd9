"""Sections that take keys from other sections: `BaseSection` and `$Inherits`."""

from collections.abc import Container

from ..errors import MAX_DEPTH, MAX_INHERITED_KEYS, InputError
from ..text import BLANKS
from .sections import Entry, Section, Sections

BASE_SECTION = "BaseSection"
INHERITS = "$Inherits"


def parent_names(section: Section, key: str) -> list[str]:
    """The sections that `key` names, the most preferred first."""
    entry = section.entries.get(key)
    if entry is None:
        return []
    names = entry.value.split(",") if key == INHERITS else [entry.value]
    return list(dict.fromkeys(filter(None, (name.strip(BLANKS) for name in names))))


def inherit(sections: Sections, key: str, *, never: Container[str] = ()) -> None:
    """Gives each section not in `never` the keys that it lacks, from the parents in `key`."""
    ancestry: dict[str, int] = {}
    trail: list[Entry] = []
    inherited = 0

    def too_deep(entry: Entry) -> InputError:
        text = f"[{entry.section}] has more than the limit of {MAX_DEPTH} levels of parents"
        return InputError(entry.place, text)

    def resolve(section: Section) -> int:
        nonlocal inherited
        entry = section.entries.get(key)
        if entry is None or section.name in never:
            return 0
        if section.name in ancestry:
            return ancestry[section.name]
        if entry in trail:
            loop = trail[trail.index(entry) :]
            steps = "".join(f"[{link.section}] ({link.place}) -> " for link in loop)
            raise InputError(entry.place, f"{key} makes a loop: {steps}[{section.name}]")
        if len(trail) == MAX_DEPTH:
            raise too_deep(trail[0])
        trail.append(entry)
        levels = 0
        for parent in filter(None, map(sections.get, parent_names(section, key))):
            levels = max(levels, resolve(parent) + 1)
            inherited += len(parent.entries)
            if inherited > MAX_INHERITED_KEYS:
                text = f"sections inherit more than the limit of {MAX_INHERITED_KEYS:,} keys in all"
                raise InputError(entry.place, text)
            for name, value in parent.entries.items():
                section.entries.setdefault(name, value)
        if levels > MAX_DEPTH:
            raise too_deep(entry)
        trail.pop()
        ancestry[section.name] = levels
        return levels

    for child in sections.values():
        resolve(child)

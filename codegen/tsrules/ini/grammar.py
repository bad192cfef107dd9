"""The INI grammar. Nothing is a syntax error; what the game skips is kept for the linter.

`include/tsrules/loader/grammar.hpp` has that of OpenTS in C++.
"""

from collections import defaultdict

from ..errors import Place
from ..schema.profiles import DEFAULT, Profile
from ..text import BLANKS, cut
from .packs import with_packs_summarized
from .repeats import winners
from .sections import Entry, IniFile, RepeatedHeader, Section, SkippedLine, merge, put

_MAX_SKIPPED_LINES = 10_000


def parse(path: str, text: str, game: Profile = DEFAULT, *, client: bool = False) -> IniFile:
    """Reads as the game does or, with `client`, as the CnCNet client does.

    The client wants a header in column one, leaves a repeated key in its first position, and keeps
    empty values among the entries.
    """
    file = IniFile(path, text, {}, [], [], [])
    copies = Copies(file, game, client=client)
    section: Section | None = None
    has_nul = "\0" in text
    keeps_every_copy = game.repeats_by_checksum

    def skip(number: int, line: str) -> None:
        if len(file.skipped) < _MAX_SKIPPED_LINES:
            name = section.name if section else None
            file.skipped.append(SkippedLine(Place(path, number), line, name))

    for number, raw in enumerate(_lines(file, game), 1):
        line = (raw.partition("\0")[0] if has_nul else raw).strip(BLANKS)
        if not line or line[0] == ";":
            continue
        is_indented = client and raw[0] != "["
        if line[0] == "[" and not is_indented and (name := header_name(line, game)) is not None:
            section = copies.open(name, Place(path, number))
            rest = line.partition("]")[2]
            if "=" in rest.partition(";")[0] or rest.startswith(":"):
                skip(number, line)
            continue
        key, equals, value = (line.partition(";")[0] if ";" in line else line).partition("=")
        if not (section and key and equals):
            if not (section and is_indented and header_name(line, game) is not None):
                skip(number, line)
            if not (section and key):
                continue
        key, value = key.rstrip(BLANKS), value.strip(BLANKS)
        if value or client:
            # Entry(...) itself would take a third of the loop's time.
            entry = tuple.__new__(Entry, (value, path, number, section.name, None))
            if keeps_every_copy or key in section.entries:
                copies.add(section, key, entry)
            else:
                section.entries[key] = entry
        elif equals:
            section.blanks[key] = Entry("", path, number, section.name)
    copies.settle()
    return file


def header_name(line: str, game: Profile) -> str | None:
    """The section that a trimmed line opens, if it is a header."""
    name, bracket, _ = line[1:].partition("]")
    if line[0] != "[" or not bracket or (game.trims_headers and ";" in name):
        return None
    return name.strip(BLANKS) if game.trims_headers else name


def _lines(file: IniFile, game: Profile) -> list[str]:
    lines = with_packs_summarized(file.text.replace("\r", "")).split("\n")
    if game.needs_final_newline:
        last = lines.pop().partition("\0")[0].partition(";")[0].strip(BLANKS)
        if "=" in last:
            file.cut.append(SkippedLine(Place(file.path, len(lines) + 1), last, None))
    for at, line in enumerate(lines if game.longest_line else ()):
        if len(line) * 4 > game.longest_line and (kept := cut(line, game.longest_line)) != line:
            lines[at] = kept
            if ";" not in kept and "=" in kept and line[len(kept) :].partition(";")[0].strip():
                file.cut.append(SkippedLine(Place(file.path, at + 1), line, None))
    return lines


class Copies:
    """Collects a file's headers and keys, repeats included, and settles which of them count."""

    def __init__(self, file: IniFile, game: Profile, *, client: bool = False) -> None:
        self._file = file
        self._by_checksum = game.repeats_by_checksum
        self._client = client
        self._sections: list[Section] = []
        self._keys: dict[Section, list[tuple[str, Entry]]] = defaultdict(list)

    def open(self, name: str, place: Place) -> Section:
        self._sections.append(Section(name, place))
        return self._sections[-1]

    def add(self, section: Section, key: str, entry: Entry) -> None:
        if self._by_checksum:
            self._keys[section].append((key, entry))
            section.entries[key] = entry
        else:
            put(section.entries, key, entry, in_place=self._client)

    def settle(self) -> None:
        sections = self._file.sections
        filled = [section for section in self._sections if section.entries]
        places: dict[str, list[Place]] = defaultdict(list)
        for section in filled:
            places[section.name].append(section.place)
        if self._by_checksum:
            for section, keys in self._keys.items():
                if len(keys) > len(section.entries):
                    section.entries = _winning_keys(keys)
            if len(places) < len(filled):
                filled = [filled[at] for at in winners([s.name for s in filled]).values()]
            sections.update({section.name: section for section in (*self._sections, *filled)})
        else:
            for section in self._sections:
                if sections.setdefault(section.name, section) is not section:
                    merge(sections, {section.name: section}, in_place=self._client)
        self._file.repeats.extend(
            RepeatedHeader(name, found, sections[name].place if self._by_checksum else None)
            for name, found in places.items()
            if len(found) > 1 and not self._client
        )


def _winning_keys(keys: list[tuple[str, Entry]]) -> dict[str, Entry]:
    entries = {key: keys[at][1] for key, at in winners([key for key, _ in keys]).items()}
    for key, lost in keys:
        if lost.value != entries[key].value:
            entries[key] = entries[key]._replace(replaces=lost)
    return entries

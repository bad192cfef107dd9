"""Checks on lines that the game skips, and on the syntax of dialects."""

import re
from collections.abc import Iterator

from ..errors import Place
from ..ini.layers import Layer
from ..ini.parents import BASE_SECTION, INHERITS, parent_names
from ..ini.sections import IniFile, SkippedLine
from ..schema import kinds
from .findings import Finding, excerpt
from .profile import signs_of_vinifera
from .section_index import SectionIndex

_FIRST_WORD = re.compile(r"(\w+)\s*[:\uff1d ]\s*\S+$")


def check_syntax(index: SectionIndex) -> Iterator[Finding]:
    schema = index.rules.schema
    known = {name for keys in (*schema.rules.values(), *schema.art.values()) for name in keys}
    for layer in (*index.layers, *[index.rules.art] * index.checks_art):
        for file in layer.files:
            for line in file.skipped:
                yield from _skipped(line, known)
            yield from _lone_carriage_return(file.path, file.text)
            yield from _repeated_headers(file, index)
            yield from _cut_lines(file)
        yield from _dialects(layer)
        if not index.rules.inputs.profile.named_armors:
            yield from signs_of_vinifera(layer)


def _skipped(line: SkippedLine, known: set[str]) -> Iterator[Finding]:
    """Prose is left alone: titles and notes with no ; in front are harmless, and common."""
    text = line.text.partition(";")[0].strip()
    check = "skipped-line"
    if re.match(r"\[[^]]*\]:\s*\[", text):
        check, cause = "foreign-syntax", "inherits nothing in this game; use BaseSection"
    elif re.match(r"\[[^]]*\].*=", text):
        cause = "loses what follows the ]; put the key on a line of its own"
    elif re.fullmatch(r"\[[^]]+|[\w.-]+\]", text):
        cause = "lacks a bracket, so it is no header, and its keys go to the section above"
    elif re.fullmatch(r"[^\x21-\x7e]*\[[^]]+\]", text):
        cause = "is no header, as something stands before the [; its keys go to the section above"
        if text.startswith("\ufeff") and line.place.line == 1:
            cause = "is hidden from this game by a byte order mark; save the file as ANSI"
    elif line.section is None and text.partition("=")[0].strip() in known and "=" in text:
        cause = "is ignored, as it comes before the first section"
    elif (
        (word := _FIRST_WORD.match(text))
        and line.section is not None
        and (word[1] in known or (word[1].isdigit() and line.section in kinds.REGISTRIES))
    ):
        cause = "is ignored, as it has no =; write Key=Value"
    else:
        return
    yield Finding(check, line.place, f"{excerpt(text)} {cause}", group=cause)


def _lone_carriage_return(path: str, text: str) -> Iterator[Finding]:
    has_any = text.count("\r") > text.count("\r\n")
    if has_any and (match := re.search(r"\r[^\r\n=\[;]*[=\[]", text)):
        place = Place(path, text.count("\n", 0, match.start()) + 1)
        message = "a CR with no LF does not end a line, so two lines run together"
        yield Finding("skipped-line", place, f"{message}; save the file with CRLF or LF line ends")


def _repeated_headers(file: IniFile, index: SectionIndex) -> Iterator[Finding]:
    for name, places, read in file.repeats:
        lines = (
            f"lines {', '.join(str(place.line) for place in places[:-1][:5])} and {places[-1].line}"
        )
        if read:
            effect = f"the game reads only that of line {read.line}"
        elif file.path in index.rules.inputs.art[1:]:
            continue
        else:
            effect = "this game merges them, but the 1999 game reads only one"
        text = f"[{excerpt(name)}] stands on {lines}: {effect}; join them"
        yield Finding("duplicate-section", places[-1], text, in_tables=bool(read))


def _cut_lines(file: IniFile) -> Iterator[Finding]:
    for line in file.cut:
        is_last = line.place.line > file.text.count("\n")
        effect = (
            "is ignored, as no line end follows it; add one"
            if is_last
            else "is cut to 511 bytes; shorten it"
        )
        yield Finding("cut-text", line.place, f"{excerpt(line.text)} {effect}")


def _dialects(layer: Layer) -> Iterator[Finding]:
    headers = {name for file in layer.files for name in file.sections}
    for name, section in layer.sections.items():
        entries = section.entries
        if BASE_SECTION in entries and layer.is_map:
            text = (
                f"[{name}] {BASE_SECTION} inherits nothing, as the client does "
                "not resolve it in a map; write the keys out"
            )
            yield Finding("unknown-parent", entries[BASE_SECTION].place, text, group=BASE_SECTION)
            continue
        if name == "#include":
            text = "[#include] includes nothing in this game; use [$Include]"
            yield Finding("foreign-syntax", section.place, text)
        if "+" in entries:
            text = (
                f"[{name}] += is a key named +, of which only the last counts; number the entries"
            )
            yield Finding("foreign-syntax", entries["+"].place, text)
        for key in (BASE_SECTION, INHERITS):
            for parent in parent_names(section, key):
                if parent not in headers:
                    entry = entries[key]
                    text = f"[{entry.section}] {key} names {excerpt(parent)}, which is no section"
                    text += " of this layer, so nothing is inherited from it"
                    yield Finding("unknown-parent", entry.place, text, group=parent)

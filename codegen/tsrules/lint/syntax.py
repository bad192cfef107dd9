"""Checks on lines that the game skips, and on the syntax of dialects."""

import re
from collections.abc import Iterator

from ..errors import Place
from ..ini.grammar import SkippedLine
from ..ini.layers import Layer
from ..ini.parents import BASE_SECTION, INHERITS, parent_names
from ..schema import kinds
from .findings import Finding, excerpt
from .survey import Survey

_FIRST_WORD = re.compile(r"(\w+)\s*[:\uff1d ]\s*\S+$")


def check_syntax(survey: Survey) -> Iterator[Finding]:
    schema = survey.rules.schema
    known = {name for keys in (*schema.rules.values(), *schema.art.values()) for name in keys}
    for layer in (*survey.rules.layers, survey.rules.art):
        for file in layer.files:
            for line in file.skipped:
                yield from _skipped(line, known)
            yield from _lone_carriage_return(file.path, file.text)
        yield from _dialects(layer)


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


def _dialects(layer: Layer) -> Iterator[Finding]:
    headers = {name for file in layer.files for name in file.sections}
    for name, section in layer.sections.items():
        entries = section.entries
        if name == "ArmorTypes":
            text = "[ArmorTypes] is Vinifera's, whose damage arithmetic no profile models"
            yield Finding("vinifera-armor", section.place, f"{text}; use the five built-in armors")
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

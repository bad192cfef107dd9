"""Reading TOML files, with errors that name the line."""

import re
import tomllib
from typing import Any

from .errors import InputError, Place
from .reading import read_text


def line_of(path: str, word: str) -> Place:
    """tomllib keeps no positions, so an error goes to the first line that has the word."""
    lines = (line.partition("#")[0] for line in read_text(path).split("\n"))
    whole = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])")
    return Place(path, next((n for n, line in enumerate(lines, 1) if whole.search(line)), 1))


def read_toml(path: str, known_format: int) -> dict[str, Any]:
    """The document without its `format`, which may be left out."""
    try:
        document = tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        line = str(error).partition("(at line ")[2].partition(",")[0]
        raise InputError(Place(path, int(line or 0)), f"not valid TOML: {error}") from None
    if document.pop("format", known_format) != known_format:
        text = f"this tsrules reads only format = {known_format}"
        raise InputError(line_of(path, "format"), text)
    return document

"""`tsrules.toml`: a mod's files and options, so that a command needs none."""

import glob
import os
from argparse import Namespace
from typing import Any

from .errors import InputError
from .lint.findings import why_not_a_check
from .reading import why_outside
from .schema.profiles import PROFILES
from .spelling import did_you_mean
from .toml_files import line_of, read_toml

FILE = "tsrules.toml"
FORMAT = 1

_FILES = {"rules": "files", "art": "art", "merge": "merge", "maps": "maps", "schemas": "schema"}
_NAMES = ("keys", "ignore", "enable", "own_keys")
_TYPES = dict.fromkeys((*_FILES, *_NAMES), list) | {
    "profile": str,
    "checks": str,
    "campaign": bool,
    "strict": bool,
}
_EXAMPLES = {list: '["a", "b"]', str: '"text"', bool: "true"}


def fill_in(options: Namespace) -> None:
    """Gives each option that the command line leaves out its value from the file."""
    settings = read_toml(FILE, FORMAT)
    for name, value in settings.items():
        if name not in _TYPES:
            fix = did_you_mean(name, _TYPES) or f"; write one of {', '.join(_TYPES)}"
            raise _error(name, f"{name} is not a setting{fix}")
        if _TYPES[name] is list and isinstance(value, str):
            value = settings[name] = [value]
        if not isinstance(value, _TYPES[name]) or (
            isinstance(value, list) and not all(isinstance(v, str) for v in value)
        ):
            raise _error(name, f"{name} takes a value like {_EXAMPLES[_TYPES[name]]}")
    settings["profile"] = settings.get("profile", "").lower()
    if settings["profile"] not in PROFILES:
        games = "; ".join(f'"{name}" for {profile.game}' for name, profile in PROFILES.items())
        raise _error("profile", f"it must name the game that the mod runs on, as profile = {games}")
    for name in ("ignore", "enable"):
        if cause := next(filter(None, map(why_not_a_check, settings.get(name, ()))), ""):
            raise _error(name, cause)
    for name, value in settings.items():
        option = _FILES.get(name, name)
        if getattr(options, option, None) in (None, []):
            setattr(options, option, _checked(name, value, options))


def _checked(name: str, value: Any, options: Namespace) -> Any:
    """A stranger's change can edit this file, so it may name only what a rules file may pull in."""
    if name not in (*_FILES, "checks"):
        return value
    paths = [path.replace("\\", "/") for path in ([value] if name == "checks" else value)]
    paths = expanded(paths) if name == "maps" else paths
    for path in paths:
        if cause := why_outside(path, (os.curdir, *options.allow_folder)):
            raise _error(
                name, f"{path} is not read, as {cause}; if you trust it, add --allow-folder"
            )
    return paths[0] if name == "checks" else paths


def expanded(patterns: list[str]) -> list[str]:
    """Windows has no shell to expand `maps/*.map`. What matches nothing stays, and is an error
    later."""
    return [
        path
        for pattern in patterns
        for path in ([] if os.path.exists(pattern) else sorted(glob.glob(pattern, recursive=True)))
        or [pattern]
    ]


def _error(name: str, text: str) -> InputError:
    return InputError(line_of(FILE, name), text)

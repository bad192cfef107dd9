"""Stored values as people read them."""

from ..schema import kinds
from ..schema.keys import Key
from ..schema.readers import LEPTONS_PER_CELL, Value
from .model import Record


def shown(key: Key, value: Value) -> str:
    """Exactly what is stored, with its unit where that is not the one written."""
    if key.reader in ("speed", "object_speed"):
        return f"{value} leptons a frame"
    if key.reader == "lepton":
        return f"{value} leptons"
    return _plain(value, "")


def in_ini_units(key: Key, value: Value) -> str:
    """As an author would write it, to six digits."""
    if key.reader in ("speed", "object_speed"):
        return f"{-(-value * 100 // 256)}%"
    if key.reader == "lepton":
        return f"{value / LEPTONS_PER_CELL:.4g}"
    if key.reader == "verses":
        return ",".join("unset" if share is None else f"{share * 100:g}%" for share in value)
    return _plain(value, "g")


def _plain(value: Value, real_format: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return format(value, real_format)
    if isinstance(value, Record):
        return value.id
    if value in (None, "", ()):
        return "none"
    if isinstance(value, tuple):
        return ",".join("unset" if item is None else _plain(item, real_format) for item in value)
    return kinds.LOCOMOTORS.get(value, str(value))

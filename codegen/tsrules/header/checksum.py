"""The checksum of a rule set's values. `include/tsrules/reflection/checksum.hpp` defines it."""

from collections.abc import Iterable

from .cpp import WORD, Words, text_words


def hashed(words: Iterable[int]) -> int:
    state = 0
    for word in words:
        state = ((state ^ word) + 1) * 0x9E3779B97F4A7C15 & WORD
        state ^= state >> 32
    return state


def key_number(name: str) -> int:
    """Stands for a column's key in a record."""
    return hashed(text_words(name)) >> 32


def field_term(number: int, words: Words) -> int:
    """A field goes by its position, and a column by its `key_number`."""
    return hashed((number, *words))


def record_term(table: int, index: int, identity: Words, fields: int) -> int:
    return hashed((table, index, *identity, fields & WORD))

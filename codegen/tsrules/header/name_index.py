"""Builds the perfect hash that `tsrules::NameIndex` in names.hpp looks names up in."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ..text import to_bytes

_WORD = 2**64 - 1
_MIXER = 0x9E3779B97F4A7C15
_CASE_BITS = 0x2020202020202020
_DISPLACEMENTS = range(2**16)
_LETTERS = bytes(0x20 * bytes([byte]).isalpha() for byte in range(256))


class Slot(NamedTuple):
    low: int
    high: int
    low_letters: int
    high_letters: int
    index_and_length: int


class NameIndex(NamedTuple):
    slots: list[Slot | None]
    displacements: list[int]
    seed: int
    bucket_shift: int
    slot_shift: int
    size: int


class _Hashed(NamedTuple):
    """What the hash sees of a name: its words with every case bit set, and its length."""

    low: int
    high: int
    middle: int
    size: int

    def hash(self, seed: int) -> int:
        def swapped(word: int) -> int:
            product = word * seed & _WORD
            return product >> 32 | product << 32

        return (self.low * seed + swapped(self.high) + swapped(self.middle) + self.size) & _WORD


def _words(data: bytes) -> list[int]:
    size = len(data)
    if size > 16:
        pieces = data[:8], data[-8:], data[8:16]
    elif size >= 4:
        step = size // 8 * 4
        pieces = data[:4] + data[step:][:4], data[-4:] + data[size - 4 - step :][:4], b""
    else:
        pieces = data[:1] + data[size // 2 :][:1] + data[-1:], b"", b""
    return [int.from_bytes(piece, "little") for piece in pieces]


def build(names: Sequence[str]) -> NameIndex:
    """Of names that are equal but for case, the first is the one found.

    Two names that differ only in the case bit of a byte that is no ASCII letter hash alike. The
    index stops before the second, and the table scans the rest.
    """
    keys: list[Slot] = []
    first: dict[_Hashed, int] = {}
    for name in names:
        data = to_bytes(name).lower()
        low, high, middle = _words(data)
        middle |= _CASE_BITS if len(data) > 16 else 0
        hashed = _Hashed(low | _CASE_BITS, high | _CASE_BITS, middle, len(data))
        twin = first.setdefault(hashed, len(keys))
        if twin != len(keys) and to_bytes(names[twin]).lower() != data:
            break
        low_letters, high_letters, _ = _words(data.translate(_LETTERS))
        keys.append(Slot(low, high, low_letters, high_letters, len(keys) << 8 | len(data)))
    attempts = (_place(keys, first, (_MIXER * n | 1) & _WORD) for n in count(3))
    return next(filter(None, attempts))


def _place(keys: list[Slot], first: dict[_Hashed, int], seed: int) -> NameIndex | None:
    """The fullest bucket first, each gets a displacement that lands it in free slots."""
    slot_bits = max(2, (len(keys) * 5 // 4).bit_length())
    bucket_bits = max(1, slot_bits - 2)
    bucket_shift, slot_shift = 64 - bucket_bits, 64 - slot_bits
    buckets: list[list[tuple[int, int]]] = [[] for _ in range(1 << bucket_bits)]
    for name, index in first.items():
        hashed = name.hash(seed)
        buckets[hashed >> bucket_shift].append((hashed, index))

    taken: dict[int, int] = {}
    displacements = [0] * len(buckets)
    for number, bucket in sorted(enumerate(buckets), key=lambda pair: -len(pair[1])):
        for displacement in _DISPLACEMENTS:
            landed = {((h ^ displacement) * seed & _WORD) >> slot_shift: i for h, i in bucket}
            if len(landed) == len(bucket) and taken.keys().isdisjoint(landed):
                break
        else:
            return None
        taken |= landed
        displacements[number] = displacement
    slots = [keys[taken[slot]] if slot in taken else None for slot in range(1 << slot_bits)]
    return NameIndex(slots, displacements, seed, bucket_shift, slot_shift, len(keys))

"""Builds the perfect hash that `tsrules::NameIndex` in names.hpp looks names up in."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ..text import to_bytes

_WORD = 2**64 - 1
_MIXER = 0x9E3779B97F4A7C15
_DISPLACEMENTS = range(2**16)


class NameKey(NamedTuple):
    """A name in lower case, packed so that it compares in a few words."""

    low: int
    high: int
    size: int
    middle: int = 0


class NameIndex(NamedTuple):
    keys: list[NameKey]
    displacements: list[int]
    slots: list[int]
    seed: int
    bucket_shift: int
    slot_shift: int


def _key(name: str) -> NameKey:
    data = to_bytes(name).lower()
    size = len(data)
    if size > 16:
        pieces = data[:8], data[-8:], data[8:16]
    elif size >= 4:
        step = size // 8 * 4
        pieces = data[:4] + data[step:][:4], data[-4:] + data[size - 4 - step :][:4], b""
    else:
        pieces = data[:1] + data[size // 2 :][:1] + data[-1:], b"", b""
    low, high, middle = (int.from_bytes(piece, "little") for piece in pieces)
    return NameKey(low, high, size, middle)


def _hash(key: NameKey, seed: int) -> int:
    def mixed(state: int, word: int) -> int:
        return (state ^ state >> 32 ^ word) * _MIXER & _WORD

    state = mixed((key.low * seed + key.size) & _WORD, key.high)
    return mixed(state, key.middle) if key.size > 16 else state


def build(names: Sequence[str]) -> NameIndex:
    """Of names that are equal but for case, the first is the one found."""
    keys = [_key(name) for name in names] or [NameKey(0, 0, 0)]
    first = {key: index for index, key in reversed(list(enumerate(keys)))}
    slot_bits = max(2, (len(keys) * 5 // 4).bit_length())
    attempts = (_place(keys, first, (_MIXER * n | 1) & _WORD, slot_bits) for n in count(3))
    return next(filter(None, attempts))


def _place(
    keys: list[NameKey], first: dict[NameKey, int], seed: int, slot_bits: int
) -> NameIndex | None:
    """Hash and displace: the fullest bucket first, each gets a value that lands it in free slots."""
    bucket_bits = max(1, slot_bits - 2)
    bucket_shift, slot_shift = 64 - bucket_bits, 64 - slot_bits
    buckets: list[list[tuple[int, int]]] = [[] for _ in range(1 << bucket_bits)]
    for key, index in first.items():
        hashed = _hash(key, seed)
        buckets[hashed >> bucket_shift].append((hashed, index))

    taken: dict[int, int] = {}
    displacements = [0] * len(buckets)
    for number, bucket in sorted(enumerate(buckets), key=lambda pair: -len(pair[1])):
        for displacement in _DISPLACEMENTS:
            landed = {((h ^ displacement) * _MIXER & _WORD) >> slot_shift: i for h, i in bucket}
            if len(landed) == len(bucket) and taken.keys().isdisjoint(landed):
                break
        else:
            return None
        taken |= landed
        displacements[number] = displacement
    slots = [taken.get(slot, 0) for slot in range(1 << slot_bits)]
    return NameIndex(keys, displacements, slots, seed, bucket_shift, slot_shift)

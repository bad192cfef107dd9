"""Builds the perfect hash that `tsrules::NameIndex` in names.hpp looks names up in."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text import to_bytes

_WORD = 2**64 - 1
_SEEDS = [(0x9E3779B97F4A7C15 * n | 1) & _WORD for n in range(1, 65)]
_ALL_BUT_CASE = 0xDFDFDFDFDFDFDFDF
_LETTERS = bytes(0x20 * bytes([byte]).isalpha() for byte in range(256))
_WITHOUT_CASE_BIT = bytes(byte & 0xDF for byte in range(256))
_LEAST_SLOT_BITS = 5  # enough for the length, which is mixed into a slot's number


class Slot(NamedTuple):
    """By default a free one, whose middle matches nothing."""

    short_index: int = -1
    long_index: int = -1
    ends: int = 0
    ends_letters: int = 0
    middle: int = 0
    middle_letters: int = 1


class NameIndex(NamedTuple):
    slots: list[Slot]
    displacements: list[int]
    seed: int
    bucket_shift: int
    slot_shift: int
    size: int


def _load(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _ends(data: bytes) -> int:
    if len(data) < 4:
        return _load(data[:1] + data[len(data) // 2 :][:1] + data[-1:])
    return _load(data[:4] + data[-4:])


def _middle(data: bytes) -> int:
    return _load(data[len(data) // 2 - 4 :][:8])


def _hash(data: bytes, seed: int) -> int:
    if len(data) <= 8:
        words = [_ends(data)]
    elif len(data) <= 16:
        words = [_middle(data), _ends(data)]
    else:
        words = [_load(data[-8:]), _load(data[8:16]), _load(data[:8])]
    bits = 0
    for word in words:
        bits = (word & _ALL_BUT_CASE ^ bits ^ bits >> 29) * seed & _WORD
    return bits


def _slot(index: int, data: bytes) -> Slot:
    letters = data.translate(_LETTERS)
    if len(data) <= 8:
        return Slot(index, -1, _ends(data), _ends(letters))
    if len(data) <= 16:
        return Slot(-1, index, _ends(data), _ends(letters), _middle(data), _middle(letters))
    return Slot(long_index=index)


def build(names: Sequence[str]) -> NameIndex:
    """Of names that are equal but for case, the first is the one found.

    A few names hash alike under every seed, such as two that differ only in the case bit of a byte
    that is no ASCII letter. The index then stops short, and the table scans the rest.
    """
    slots: dict[bytes, Slot] = {}
    first: dict[bytes, bytes] = {}
    size = 0
    for name in names:
        data = to_bytes(name).lower()
        if first.setdefault(data.translate(_WITHOUT_CASE_BIT), data) != data:
            break
        slots.setdefault(data, _slot(size, data))
        size += 1
    for seed in _SEEDS:
        if index := _place(slots, size, seed):
            return index
    return build(names[: size // 2])


def _place(slots: dict[bytes, Slot], size: int, seed: int) -> NameIndex | None:
    """The fullest bucket first, each gets a displacement that lands it in free slots."""
    slot_bits = max(_LEAST_SLOT_BITS, (size * 5 // 4).bit_length())
    bucket_bits = slot_bits - 1
    bucket_shift, slot_shift = 64 - bucket_bits, 64 - bucket_bits - slot_bits
    buckets: list[dict[int, Slot]] = [{} for _ in range(1 << bucket_bits)]
    for data, slot in slots.items():
        hashed = _hash(data, seed)
        buckets[hashed >> bucket_shift][hashed >> slot_shift ^ len(data)] = slot
    if sum(map(len, buckets)) < len(slots):
        return None

    taken: dict[int, Slot] = {}
    displacements = [0] * len(buckets)
    for number, bucket in sorted(enumerate(buckets), key=lambda pair: -len(pair[1])):
        # A displacement's high bits cancel the bucket's number, which the hash still holds.
        for displacement in range(number << slot_bits, (number + 1) << slot_bits):
            landed = {bits ^ displacement: slot for bits, slot in bucket.items()}
            if taken.keys().isdisjoint(landed):
                break
        else:
            return None
        taken |= landed
        displacements[number] = displacement
    laid_out = [taken.get(at, Slot()) for at in range(1 << slot_bits)]
    return NameIndex(laid_out, displacements, seed, bucket_shift, slot_shift, size)

"""Which copy of a repeated header or key the 1999 executable reads.

It sorts all the names by checksum and finds one by bisection, so the copy that it lands on depends
on every other name.
"""

import zlib
from collections.abc import Sequence

from ..schema.numerals import wrapped
from ..text import to_bytes

_Item = tuple[int, int]
"""A checksum, and the name's position in the file."""


def _checksum(name: str) -> int:
    data = to_bytes(name)
    if over := len(data) % 4:
        data += bytes([over]) + bytes([data[-over]]) * (3 - over)
    return wrapped(zlib.crc32(data), 32)


def _sort(a: list[_Item]) -> None:
    """The quicksort of the game's C runtime. Where it leaves equal items is what matters."""
    pending = [(0, len(a) - 1)]
    while pending:
        lo, hi = pending.pop()
        if hi - lo < 8:
            for end in range(hi, lo, -1):
                greatest = max(range(lo, end + 1), key=lambda at: a[at][0])
                a[end], a[greatest] = a[greatest], a[end]
            continue
        middle = lo + (hi - lo + 1) // 2
        a[lo], a[middle] = a[middle], a[lo]
        pivot, i, j = a[lo][0], lo, hi + 1
        while True:
            i += 1
            while i <= hi and a[i][0] <= pivot:
                i += 1
            j -= 1
            while j > lo and a[j][0] >= pivot:
                j -= 1
            if j < i:
                break
            a[i], a[j] = a[j], a[i]
        a[lo], a[j] = a[j], a[lo]
        pending += ((lo, j - 1), (i, hi))


def _find(a: list[_Item], checksum: int) -> int:
    start, count = 0, len(a)
    while (found := a[start + count // 2])[0] != checksum:
        if checksum < found[0]:
            count //= 2
        else:
            start, count = start + count // 2 + 1, count - count // 2 - 1
    return found[1]


def winners(names: Sequence[str]) -> dict[str, int]:
    """For each name, in the order of its first copy: the position of the copy that is read."""
    checksums = {name: _checksum(name) for name in names}
    items = [(checksums[name], position) for position, name in enumerate(names)]
    _sort(items)
    return {name: _find(items, checksum) for name, checksum in checksums.items()}

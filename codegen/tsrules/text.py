"""Text as the engine handles it: lengths count UTF-8 bytes, and only ASCII has letter case."""

from .reading import decoded

BLANKS = "".join(map(chr, range(1, 0x21)))


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def cut(text: str, size: int) -> str:
    """The first `size` bytes, even if that splits a character."""
    if text.isascii():
        return text[:size]
    return to_bytes(text)[:size].decode("utf-8", "surrogateescape")


def capped(text: str, size: int) -> str:
    return cut(text, size).strip(BLANKS)


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return to_bytes(text).lower().decode("utf-8", "surrogateescape")


def items(text: str) -> list[str]:
    """A comma list. Empty items are dropped, and the rest are not trimmed."""
    return [item for item in text.split(",") if item]


def readable(text: str) -> str:
    """Text that was read as raw bytes, or cut inside a character, as whole characters."""
    return text if text.isascii() else decoded(to_bytes(text))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def printable(text: str) -> str:
    """Spells out what a terminal would hide or act on."""
    if text.isprintable():
        return text
    text = readable(text)
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)

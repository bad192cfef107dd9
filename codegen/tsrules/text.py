"""Text as the engine handles it: lengths count UTF-8 bytes, and only ASCII has letter case."""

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


def printable(text: str) -> str:
    """Spells out what a terminal would hide or act on."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)

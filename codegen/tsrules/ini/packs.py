"""A map's terrain and picture, which are most of its lines and are no rules."""

import re
import zlib

from ..text import to_bytes

_PACK = re.compile(r"(\n\[(?:IsoMap|Overlay|OverlayData|Preview)Pack\d?\]\n)((?:\d+=.*\n)++)")


def with_packs_summarized(text: str) -> str:
    """Each pack becomes one entry, which still differs if the pack does. No other line moves."""

    def summary(pack: re.Match[str]) -> str:
        header, lines = pack.groups()
        checksum = zlib.crc32(to_bytes(lines))
        return f"{header}Data=packed, checksum {checksum:08x}" + "\n" * lines.count("\n")

    return _PACK.sub(summary, text)

"""Writes a sample of the rows of each vector file as static_asserts."""

import csv
import struct
import sys
from pathlib import Path


def cell(text):
    try:
        bits = struct.unpack("<Q", struct.pack("<d", float(text)))[0]
    except ValueError:
        bits = 0
    return f'{{"{text}", {bits:#x}}}'


folder, output = map(Path, sys.argv[1:])
lines = []
for path in sorted(folder.rglob("*.csv")):
    if path.stem not in ("values", "powerup"):  # those are the generator's
        profile = "manual" if path.parent == folder else path.parent.name
        columns = f"{profile}_{path.stem}_columns"
        names, *rows = csv.reader(path.read_text().splitlines())
        quoted = ", ".join(f'"{name}"' for name in names)
        lines.append(f"constexpr std::string_view {columns}[] = {{{quoted}}};")
        for row in rows[:: 10 if profile == "manual" else 20]:
            cells = ", ".join(map(cell, row))
            lines.append(
                f"static_assert(passes({path.stem}, Profile::{profile}, {columns}, {{{cells}}}));"
            )
output.write_text("\n".join(lines) + "\n")

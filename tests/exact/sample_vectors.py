"""Writes every tenth row of each vector file as a static_assert."""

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
for path in sorted(folder.glob("*.csv")):
    if path.stem != "values":
        names, *rows = csv.reader(path.read_text().splitlines())
        quoted = ", ".join(f'"{name}"' for name in names)
        lines.append(f"constexpr std::string_view {path.stem}_columns[] = {{{quoted}}};")
        for row in rows[::10]:
            cells = ", ".join(map(cell, row))
            lines.append(f"static_assert(passes({path.stem}, {path.stem}_columns, {{{cells}}}));")
output.write_text("\n".join(lines) + "\n")

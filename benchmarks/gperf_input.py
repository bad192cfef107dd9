"""Writes the building IDs of a rule set, its largest table, as gperf's input.

python3 gperf_input.py CLASS OUTPUT RULES...
"""

import sys
from pathlib import Path

from tsrules.header.cpp import string
from tsrules.loading.loader import load
from tsrules.loading.model import Inputs

_DECLARATIONS = """%language=C++
%ignore-case
%compare-lengths
%readonly-tables
%enum
%struct-type
%define class-name {name}
%define lookup-function-name find
%define initializer-suffix ,0
struct {name}Entry {{ const char* name; int index; }};
%%
"""

name, output, *files = sys.argv[1:]
buildings = load(Inputs(files)).tables["building"]
lines = (f"{string(b.id)}, {b.index}\n" for b in buildings.records if buildings.find(b.id) is b)
Path(output).write_text(_DECLARATIONS.format(name=name) + "".join(lines), encoding="ascii")

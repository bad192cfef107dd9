"""`python3 -m refresh`, with `codegen/` on the path."""

from tsrules.writing import write_text

from .derived import derived_files

for path, text in derived_files().items():
    write_text(path, text)

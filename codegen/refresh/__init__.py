"""Writes the committed files that follow from the schema: `./dev refresh`."""

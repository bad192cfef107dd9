"""From sections to typed records: what the game does while it loads its rules."""

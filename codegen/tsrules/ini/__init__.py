"""From files to sections: the game's grammar, and the dialects that mods add to it."""

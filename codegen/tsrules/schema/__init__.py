"""What the game knows: kinds of type, their keys, and how each key's text is read."""

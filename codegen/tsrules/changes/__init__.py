"""What differs between two rule sets. It needs no compiler."""

"""`tsrules query`: any figure or key, for any types."""

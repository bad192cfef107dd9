"""From typed records to the C++ header."""

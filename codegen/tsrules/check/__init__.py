"""`tsrules check`: balance checks, compiled and run."""

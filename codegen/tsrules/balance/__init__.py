"""`tsrules check`: compiles and runs balance checks with no build system."""

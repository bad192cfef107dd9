"""The C++ program that works out every figure for `query` and the report. Python computes none."""

"""The report. Every figure in it comes from the C++ evaluators; this package only lays it out."""

"""Turns Tiberian Sun rules files into constexpr C++ tables."""

__version__ = "0.2.0"

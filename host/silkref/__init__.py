"""Silkref: a speaking referee for real cardboard games."""

__version__ = "0.1.0"

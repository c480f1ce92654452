"""Reads the coaches' tables."""


class TableError(Exception):
    """A table is missing or damaged. Its text tells the player which."""

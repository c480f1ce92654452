"""The games as pure values, with no screen, key or saved file."""


class Refused(Exception):
    """A move or an entry is not allowed. The text says why, and is shown as a corner message."""

"""How any layer says no to the player."""


class Refused(Exception):
    """A move or an entry that is not allowed. Its text says why, and is shown as a corner message."""

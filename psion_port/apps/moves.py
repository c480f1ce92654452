"""What the games' rules share."""


class Refused(Exception):
    """A move that the rules do not allow. Its text tells the player why."""

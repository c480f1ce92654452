"""The programs, and the device that switches between them."""

GAMES = ("yahtzee", "farkle")

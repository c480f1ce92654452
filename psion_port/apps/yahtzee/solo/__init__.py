"""The original game, for one player."""

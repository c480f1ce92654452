"""Yahtzee's solver."""

"""Yahtzee 1.01."""

"""Yahtzee for one to six, under either rule set."""

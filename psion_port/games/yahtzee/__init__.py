"""Yahtzee's rules, moves and coach."""

"""Farkle's rules, moves, coach and computer player."""

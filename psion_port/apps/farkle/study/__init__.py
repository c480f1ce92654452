"""Farkle's part of Study: how it draws a position, and how one is typed in."""

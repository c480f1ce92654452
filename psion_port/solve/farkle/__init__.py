"""Farkle's solver."""

"""Farkle 2.0."""

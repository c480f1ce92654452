"""Saved files: their bits, their frame and their safe keeping."""

"""The machine with no window."""

"""The machine in a desktop window."""

"""The machine in plain lines of text."""

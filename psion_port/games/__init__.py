"""The games as pure values, with no screen, key or saved file."""

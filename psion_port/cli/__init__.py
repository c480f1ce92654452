"""The command line, and the packager."""

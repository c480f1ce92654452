"""The boss key's pretend DOS."""

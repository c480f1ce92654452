"""The running handheld: it takes every key, and runs the apps."""

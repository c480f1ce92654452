"""The hardware as plain objects."""

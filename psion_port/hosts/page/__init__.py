"""The machine in a web page."""

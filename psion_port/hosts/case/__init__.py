"""The clamshell around the LCD."""

"""What touches the world: the window, the page, host keys, storage and scripting."""

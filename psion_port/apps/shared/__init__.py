"""What the games' apps have in common."""

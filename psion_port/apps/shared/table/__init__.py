"""What every game for several players has: its set-up, real dice, the score sheet and the results."""

"""Study, for either game: reviews, drills, progress, the log, and the coach for real dice."""

"""The daily game: the same dice for everyone on a date."""

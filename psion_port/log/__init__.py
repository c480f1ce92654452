"""The log of finished games: its entries, its files, and the logger that adds to them."""

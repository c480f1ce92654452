"""NumPy solvers that make the coaches' tables. The games never import this package."""

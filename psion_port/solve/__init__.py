"""NumPy solvers that make the coaches' solutions. The games never import this package."""

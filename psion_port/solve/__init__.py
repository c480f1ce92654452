"""NumPy solvers that make the coaches' solutions. The games never import this package."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]

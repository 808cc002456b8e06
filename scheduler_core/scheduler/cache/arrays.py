"""Vectors with an entry for each node, or for some."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Integers = NDArray[np.int64]
Indices = NDArray[np.intp]
Scores = NDArray[np.float64]

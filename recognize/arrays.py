"""Names for the arrays that matching passes around."""

import numpy as np
from numpy.typing import NDArray

Crops = NDArray[np.uint8]
"""Prepared crops, (N, 80, 60), all looking like left ears."""

Vectors = NDArray[np.float32]
"""A row a crop or template: features, probe vectors, templates or scores."""

Labels = NDArray[np.intp]
"""Whole numbers that stand for people, ears or rows."""

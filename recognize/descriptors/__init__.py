"""Pure functions from a stack of 8-bit crops, (N, rows, columns), to features, (N, D)."""

"""The coach's inner loops, compiled by Numba."""

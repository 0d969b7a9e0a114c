"""The Python side of the compiled search. Most of it loads Numba, so import it late."""

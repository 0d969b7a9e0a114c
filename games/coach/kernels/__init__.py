"""The coach's inner loops, compiled by Numba.

Given a constant, Numba compiles a second copy of a function. So some calls spell zero as
`word & 0`, and false as `card < 0`.
"""

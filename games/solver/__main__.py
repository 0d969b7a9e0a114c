"""Fill Numba's cache, with the processor time that serving leaves."""

from games.solver.warmup import lower_priority, warm

if __name__ == "__main__":
    lower_priority()
    warm()

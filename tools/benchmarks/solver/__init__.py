"""Speed and results of the solver."""

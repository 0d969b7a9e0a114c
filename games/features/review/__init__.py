"""The review of an ended game, and the solution of a deal."""

"""Tallies, the public boards and the player's own page."""

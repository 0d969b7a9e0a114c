"""Merging a guest into an account, and downloading or deleting a player's data."""

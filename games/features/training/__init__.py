"""Puzzles, and a player's own mistakes set as puzzles."""

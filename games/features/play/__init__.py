"""Dealing games, saving their moves, and giving hints. It has no views."""

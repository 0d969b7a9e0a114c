"""Reads and checks what settings.py takes from the environment."""

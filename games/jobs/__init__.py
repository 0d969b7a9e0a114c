"""Runs the searches of games/tasks.py in worker processes, through huey."""

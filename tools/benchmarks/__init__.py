"""Measurements. The pages in docs/ give the command for each."""

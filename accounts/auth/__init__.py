"""Passwords, email addresses and mail, and the adapter that gives them to allauth."""

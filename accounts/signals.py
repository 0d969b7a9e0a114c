from django.dispatch import Signal

zone_changed = Signal()
"""Sent with `player`, `zone` and the `former` one when a player picks another time zone."""

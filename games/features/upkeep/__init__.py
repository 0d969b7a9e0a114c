"""Scheduled work, and the check of stored games against their logs."""

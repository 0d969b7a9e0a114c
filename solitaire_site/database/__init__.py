"""Migrating, backing up and locking the database."""

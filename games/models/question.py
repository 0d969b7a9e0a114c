"""A search that was asked of the workers. Every machine that wants it shares this one row."""

from django.db import models


class Question(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        ANSWERED = "answered"
        FAILED = "failed"

    key = models.CharField(max_length=64, primary_key=True)
    """The hash of the job's name and arguments."""
    queue = models.CharField(max_length=8)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING, db_index=True)
    player = models.CharField(max_length=16, blank=True)
    network = models.CharField(max_length=48, blank=True)
    """Whose turn it takes, until it is answered. Both are empty for background work."""
    tries = models.PositiveSmallIntegerField(default=0)
    answer = models.JSONField(null=True, blank=True)
    # These are by the database's clock, which all machines share.
    awaited_at = models.DateTimeField()
    alive_at = models.DateTimeField()
    """When it was last queued, or its worker last said that it is running."""
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key

"""Stored answers about a game: its hints and its review."""

from django.db import models

from games.models.game import Game


class HintPlan(models.Model):
    """The winning line that an open game's hints follow, and which hints are paid for."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    position = models.CharField(max_length=80)
    line = models.TextField()
    advised = models.PositiveSmallIntegerField(default=0)
    """How many of its moves are the last hint's idea."""
    needs_hidden = models.BooleanField(default=False)
    paid = models.JSONField(default=list)
    """The fingerprints of the positions where asking is free, oldest first."""
    unshown = models.JSONField(default=list)
    """The hints that were sent and are not yet paid for, each as its `covers` and its `end`."""

    def __str__(self) -> str:
        return self.line


class Review(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    outcome = models.CharField(max_length=7)
    lost_at = models.PositiveIntegerField(null=True, blank=True)
    instead = models.CharField(max_length=7, blank=True)
    line = models.TextField(blank=True)
    """A win from the deal. It and the three before are of the last attempt."""
    judgement = models.JSONField(null=True, blank=True)
    """A stored `Judgement`."""
    has_lessons = models.BooleanField(db_default=False)
    """False for a review from an earlier release, which is worked out again when it is opened."""
    accuracy = models.FloatField(null=True, blank=True)
    """None if it does not count towards the player's: a retry, or too few cards moved."""

    def __str__(self) -> str:
        return self.outcome

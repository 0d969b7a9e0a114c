"""What the solver has worked out about a game, kept so that it is worked out once."""

from django.db import models

from games.models.game import Game


class HintPlan(models.Model):
    """The winning line that an open game's hints follow."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    position = models.CharField(max_length=80)
    line = models.TextField()
    advised = models.PositiveSmallIntegerField(default=0)
    """How many of its moves are the last hint's idea."""
    needs_hidden = models.BooleanField(default=False)
    paid_at = models.PositiveIntegerField(default=0)
    """The fingerprint of the position where that idea is paid for."""
    covers = models.JSONField(default=list)
    """The fingerprints of the positions along it, where asking again is free."""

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
    """A stored `Judgement`. A review from before the coach has none until it is next opened."""
    accuracy = models.FloatField(null=True, blank=True)
    """None if it does not count towards the player's: a retry, or too few cards moved."""

    def __str__(self) -> str:
        return self.outcome

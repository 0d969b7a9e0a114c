"""Rows that belong to a player."""

from typing import Self, TypeVar

from django.db import models

from accounts.models import Player

M = TypeVar("M", bound=models.Model)


class Owned(models.QuerySet[M]):
    def owned_by(self, player: Player) -> Self:
        """A guest who has only looked has no row of their own, and so owns nothing."""
        return self.filter(player=player) if player.pk else self.none()

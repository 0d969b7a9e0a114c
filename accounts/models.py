from secrets import token_hex
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from accounts.names import LONGEST_NAME, validate_name
from accounts.preferences import Preferences, time_zones


class User(AbstractUser):
    username = models.CharField(
        "name",
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": "That name is taken."},
    )
    name_hidden = models.BooleanField(
        default=False, help_text="Show a number in place of this name on the public board."
    )

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="name_unique_in_any_case")]

    @property
    def public_name(self) -> str:
        return f"Player #{self.pk}" if self.name_hidden else self.username


def new_seed() -> str:
    return token_hex(16)


class Player(models.Model):
    """Whoever owns games: a user, or a guest known by a cookie."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True)
    guest_key = models.CharField(max_length=32, null=True, blank=True, unique=True)
    seed = models.CharField(max_length=32, default=new_seed)
    """With the secret key, it decides the deals that are shown before they are stored."""
    chosen = models.JSONField(default=dict, blank=True)
    listed = models.BooleanField(default=True)
    seen_at = models.DateTimeField(default=timezone.now)
    """When the player last changed something other than a game."""

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="player_is_user_or_guest",
                condition=Q(user__isnull=True, guest_key__isnull=False)
                | Q(user__isnull=False, guest_key__isnull=True),
            )
        ]

    def __str__(self) -> str:
        return self.user.public_name if self.user else "Guest"

    @property
    def preferences(self) -> Preferences:
        return Preferences(**self.chosen)

    @property
    def on_board(self) -> bool:
        return self.listed and self.user_id is not None

    def zone(self, browser_zone: str = "") -> ZoneInfo:
        name = self.preferences.time_zone or browser_zone
        return ZoneInfo(name if name in time_zones() else "UTC")


class FormerGuest(models.Model):
    """A guest who signed in or deleted their games. A late request cannot bring them back."""

    guest_key = models.CharField(max_length=32, primary_key=True)
    heir = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True)
    """The account that they joined, which may still play the deals that they were shown."""
    left_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Guest until {self.left_at:%F}"


class RateWindow(models.Model):
    """How much of one limit a player or an address has used in one minute."""

    key = models.CharField(max_length=120, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key

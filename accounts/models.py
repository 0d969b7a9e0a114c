from collections.abc import Collection
from difflib import SequenceMatcher
from secrets import token_hex
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import EDITION, LONGEST_NAME, TAKEN, TOO_ALIKE, likenesses, tidy, validate_name
from accounts.preferences import SIMPLE_GAME, Preferences, time_zones

_BATCH = 500


class UserManager(auth.UserManager["User"]):
    def alike(self, name: str) -> models.QuerySet["User"]:
        return self.filter(pk__in=Likeness.objects.filter(key__in=likenesses(name)).values("user"))

    def name_clash(self, name: str, own_id: int = 0) -> str:
        """Why another account stands in the way of this name. Empty if none does."""
        others = self.alike(name).exclude(pk=own_id).values_list("username", flat=True)
        if not others:
            return ""
        return str(TAKEN if name.casefold() in map(str.casefold, others) else TOO_ALIKE)

    def meant_by(self, typed: str) -> "User | None":
        """Names stored before they came to read alike each go to the nearest spelling."""
        name = tidy(typed)

        def nearness(user: User) -> tuple[bool, float, int]:
            ratio = SequenceMatcher(None, user.username, name).ratio()
            return user.username.lower() == name.lower(), ratio, -user.pk

        if "\0" in name:
            return None
        # A name as it is stored is found whatever becomes of the Unicode data.
        exact = self.filter(username=typed).first()
        return exact or max(self.alike(name), key=nearness, default=None)

    def get_by_natural_key(self, username: str | None) -> "User":
        if user := self.meant_by(username or ""):
            return user
        raise User.DoesNotExist


class User(auth.AbstractUser):
    username = models.CharField(
        "name",
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": TAKEN},
    )
    name_hidden = models.BooleanField(
        default=False, help_text="Show a number in place of this name on the public board."
    )
    hidden_names = models.JSONField(default=list, blank=True, editable=False)
    """Earlier names that were hidden, and cannot be taken up again."""

    objects: ClassVar[UserManager] = UserManager()

    def save(self, **options: Any) -> None:
        """Raises IntegrityError if a new name reads like another."""
        fields = options.get("update_fields")
        if (fields is not None and "username" not in fields) or not self._has_new_name():
            super().save(**options)
            return
        keys = sorted(likenesses(self.username))
        with transaction.atomic():
            super().save(**options)
            self.likeness_set.all().delete()
            Likeness.objects.bulk_create(
                Likeness(user=self, key=key, edition=EDITION) for key in keys
            )

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        # A stored name stands, whatever the rules have become.
        skipped = {*(exclude or ())} | (set() if self._has_new_name() else {"username"})
        super().clean_fields(skipped)
        if "username" not in skipped and (
            clash := User.objects.name_clash(self.username, self.pk or 0)
        ):
            raise ValidationError({"username": clash})

    def _has_new_name(self) -> bool:
        return not (self.pk and User.objects.filter(pk=self.pk, username=self.username).exists())

    @property
    def public_name(self) -> str:
        return _("Player #{number}").format(number=self.pk) if self.name_hidden else self.username


class Likeness(models.Model):
    """One way that a user's name reads: see `names.likenesses`."""

    user = models.ForeignKey(User, models.CASCADE)
    key = models.CharField(max_length=32, db_index=True)
    edition = models.CharField(max_length=60)
    inherited = models.BooleanField(default=False)
    """The name was taken under earlier rules, which may have let another like it in."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["key"], condition=Q(inherited=False), name="no_two_names_read_alike"
            )
        ]

    def __str__(self) -> str:
        return self.key

    @staticmethod
    def refresh() -> None:
        """Bring every name up to this edition."""
        behind = list(User.objects.exclude(likeness__edition=EDITION).values_list("pk", flat=True))
        for first in range(0, len(behind), _BATCH):
            users = User.objects.filter(pk__in=behind[first : first + _BATCH]).order_by("pk")
            with transaction.atomic():
                names = dict(users.select_for_update(no_key=True).values_list("pk", "username"))
                Likeness.objects.filter(user__in=names).delete()
                Likeness.objects.bulk_create(
                    Likeness(user_id=pk, key=key, edition=EDITION, inherited=True)
                    for pk, name in names.items()
                    for key in likenesses(name)
                )


def new_seed() -> str:
    return token_hex(16)


class Player(models.Model):
    """Whoever owns games: a user, or a guest known by a cookie."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True)
    guest_key = models.CharField(max_length=32, null=True, blank=True, unique=True)
    seed = models.CharField(max_length=32, default=new_seed)
    """With the secret key, it decides the deals that are shown before they are stored."""
    chosen = models.JSONField(default=dict, blank=True)
    first_grade = models.CharField(max_length=6, default=Preferences.grade)
    """Their grade until they choose one. It is Any for those who came before there were grades."""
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
        return self.user.public_name if self.user else _("Guest")

    @property
    def preferences(self) -> Preferences:
        simple_game = SIMPLE_GAME if self.chosen.get("simple") else {}
        return Preferences(**{"grade": self.first_grade} | self.chosen | simple_game)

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
    news = models.JSONField(default=list, blank=True)
    """What joining it did, as codes. A second tap on Sign in may get the reply that shows."""
    left_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Guest until {self.left_at:%F}"

    @classmethod
    def who_joined(cls, player: Player) -> models.QuerySet["FormerGuest"]:
        return cls.objects.filter(heir=player) if player.pk else cls.objects.none()


class RateWindow(models.Model):
    """How much of one limit a player or an address has used, until `ends_at`."""

    key = models.CharField(max_length=120, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key

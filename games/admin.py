"""Read-only views of the games. They change only through play."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from games.models import DailyDeal, Game, Tally


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class PlayersRowsAdmin(ReadOnlyAdmin):
    list_select_related = ("player__user",)
    search_fields = ("player__user__username",)
    search_help_text = "A player\u2019s whole name."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Find a name as signing in does. Django's search would split it at its spaces."""
        if not search_term.strip():
            return queryset, False
        user = User.objects.meant_by(search_term.strip('" '))
        return queryset.filter(player__user=user) if user else queryset.none(), False


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnlyAdmin):
    list_display = ("date", "difficulty", "win_rate", "won", "dealt")
    ordering = ("-date",)


@admin.register(Game)
class GameAdmin(PlayersRowsAdmin):
    list_display = (
        "key",
        "player",
        "kind",
        "draw",
        "passes",
        "scoring",
        "status",
        "seq",
        "acted_at",
    )
    list_filter = ("kind", "status")


@admin.register(Tally)
class TallyAdmin(PlayersRowsAdmin):
    list_display = ("player", "kind", "draw", "passes", "scoring", "won", "dealt")
    list_filter = ("kind", "draw")

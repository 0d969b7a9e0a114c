from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as BaseUserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.auth import addresses
from accounts.models import User


class UserForm(UserChangeForm):  # type: ignore[type-arg]
    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if (
            email
            and "email" in self.changed_data
            and set(addresses.owners(email)) - {self.instance}
        ):
            raise forms.ValidationError("Another account has that address.")
        return email


# The provider comes from the environment, and a member's ways in are shown on their own page.
admin.autodiscover()
for _model in (Authenticator, SocialAccount, SocialApp, SocialToken):
    admin.site.unregister(_model)


class _WaysIn(admin.TabularInline):  # type: ignore[type-arg]
    """An operator can remove one, but never add one."""

    def has_add_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False


class Passkeys(_WaysIn):
    model, verbose_name_plural = Authenticator, "passkeys"
    fields = readonly_fields = ("created_at", "last_used_at")


class Connections(_WaysIn):
    model, verbose_name_plural = SocialAccount, "accounts at a provider"
    fields = readonly_fields = ("extra_data", "date_joined", "last_login")


@admin.register(User)
class UserAdmin(BaseUserAdmin):  # type: ignore[type-arg]
    form = UserForm
    inlines = (Passkeys, Connections)
    list_display = ("username", "email", "name_hidden", "is_active", "date_joined")
    list_filter = ("name_hidden", "is_active", "is_staff")
    search_fields = ("username", "email")
    fieldsets = (
        (None, {"fields": ("username", "name_hidden", "email", "password")}),
        ("Access", {"fields": ("is_active", "is_staff", "is_superuser", "user_permissions")}),
    )
    actions = ("hide_names", "show_names")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            # The address that this one replaces must no longer reset the password.
            EmailAddress.objects.filter(user=obj).exclude(email__iexact=obj.email).delete()

    @admin.action(description="Hide these names on the board", permissions=["change"])
    def hide_names(self, request: HttpRequest, users: QuerySet[User]) -> None:
        users.update(name_hidden=True)

    @admin.action(description="Show these names on the board", permissions=["change"])
    def show_names(self, request: HttpRequest, users: QuerySet[User]) -> None:
        users.update(name_hidden=False)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Deleting must also mend the daily counts, which the player's own page does.
        return False

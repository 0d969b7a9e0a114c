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


# allauth's own pages would let an operator add a way in, or a second provider.
admin.autodiscover()
admin.site.unregister([Authenticator, SocialAccount, SocialApp, SocialToken])


class _WayInAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    search_fields = ("user__username",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Authenticator)
class PasskeyAdmin(_WayInAdmin):
    fields = list_display = ("user", "created_at", "last_used_at")


@admin.register(SocialAccount)
class ConnectionAdmin(_WayInAdmin):
    fields = list_display = ("user", "extra_data", "date_joined", "last_login")


@admin.register(User)
class UserAdmin(BaseUserAdmin):  # type: ignore[type-arg]
    form = UserForm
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

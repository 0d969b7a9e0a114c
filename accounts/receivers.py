from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import authentication_step_completed, password_set
from allauth.mfa.models import Authenticator
from allauth.mfa.signals import authenticator_added
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.signals import social_account_added
from django.apps import AppConfig
from django.contrib.admin.models import LogEntry
from django.contrib.auth.signals import user_logged_out
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import Model
from django.db.models.signals import post_delete, post_migrate
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import visitors
from accounts.auth import mail, proof
from accounts.models import Likeness, Player, User


@receiver(user_logged_out)
def clear_browser(request: HttpRequest, user: User | None, **_: Any) -> None:
    """Only the sign-out page has warned of unsent games. Another's mailed link signs out too."""
    was_warned = getattr(request.resolver_match, "url_name", "") == "account_logout"
    if was_warned and user and (player := Player.objects.filter(user=user).first()):
        visitors.leave_browser(request, visitors.tags_of(player))


@receiver(authentication_step_completed)
def note_proof(request: HttpRequest, reauthenticated: bool = False, **_: Any) -> None:
    if reauthenticated:
        proof.accept(request)


@receiver([password_set, authenticator_added, social_account_added])
def tell_of_new_way_in(request: HttpRequest, **_: Any) -> None:
    assert isinstance(request.user, User)
    mail.warn(request.user.email, "way_in_added", request.user)


@receiver(post_delete, sender=User)
@receiver(post_delete, sender=Authenticator)
@receiver(post_delete, sender=SocialAccount)
@receiver(post_delete, sender=EmailAddress)
def forget_admin_log(instance: Model, **_: Any) -> None:
    """The log of an operator's edits holds the name or address."""
    kind = ContentType.objects.get_for_model(instance)
    LogEntry.objects.filter(content_type=kind, object_id=str(instance.pk)).delete()


@receiver(post_migrate)
def refresh_likenesses(app_config: AppConfig, **_: Any) -> None:
    """Not a migration, since newer Unicode data calls for it too."""
    if app_config.name == "accounts" and (
        Likeness._meta.db_table in connection.introspection.table_names()
    ):
        Likeness.refresh()

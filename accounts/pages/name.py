"""Choosing another name."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts.limits import Limit, spend
from accounts.models import User
from accounts.names import TAKEN
from accounts.pages.forms import NameForm


@login_required
def change(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused name is not shown as theirs.
    user = get_object_or_404(User, pk=request.user.pk)
    form = NameForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        spend(request, Limit.CHANGES)
        user.hidden_names += [user.username] * user.name_hidden
        user.username, user.name_hidden = form.cleaned_data["username"], False
        try:
            user.save(update_fields=["username", "name_hidden", "hidden_names"])
        except IntegrityError:
            form.add_error("username", TAKEN)
        else:
            messages.success(request, _("Your name is now {name}.").format(name=user.username))
            return redirect("settings")
    return render(request, "account/name.html", {"form": form})

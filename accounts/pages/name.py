"""Choosing another name."""

from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.limits import Limit, spend
from accounts.models import User


class NameForm(forms.Form):
    username = forms.CharField(label="Name")

    def clean_username(self) -> Any:
        return get_adapter().clean_username(self.cleaned_data["username"])


@login_required
def change(request: HttpRequest) -> HttpResponse:
    form = NameForm(request.POST or None)
    if not form.is_valid():
        return render(request, "account/name.html", {"form": form})
    spend(request, Limit.CHANGES)
    User.objects.filter(pk=request.user.pk).update(name_hidden=False, **form.cleaned_data)
    messages.success(request, "Your name has been changed.")
    return redirect("settings")

"""Lets a view wait for jobs, and says what its request gets if it cannot wait."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from accounts.limits import network_of, runs_in
from accounts.visitors import player_of, tag_of
from games.jobs.job import Asker, Failed, NotReady, asker, refuse_if_at_limit

WAIT = "solitaire.wait"
"""In the WSGI environment: sleeps for so many seconds, and says whether the client has left."""
PAGE_SECONDS, POST_SECONDS, SCRIPT_SECONDS = 0.5, 30, 600


def waits_for_jobs(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @runs_in("searches")
    @wraps(view)
    def waiting_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        is_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        is_polled = request.headers.get("HX-Trigger") == "waiting"
        longest = POST_SECONDS if request.method == "POST" else SCRIPT_SECONDS
        who = tag_of(player_of(request).seed), network_of(request)
        refuse_if_at_limit(who[0])
        wait = request.META.get(WAIT, time.sleep)
        token = asker.set(Asker(*who, PAGE_SECONDS if is_page else longest, wait))
        try:
            response = view(request, *args, **kwargs)
        except NotReady as waited:
            if is_page:
                return render(request, "waiting.html", {"label": waited}, status=202)
            return _error(request, 503, waited, _("This is not ready yet. Try again in a moment."))
        except Failed as failed:
            response = _error(request, 500, failed, _("That went wrong. Your games are safe."))
        except Http404:
            if not is_polled:
                raise
        finally:
            asker.reset(token)
        # The real page has its own styles and scripts, so the waiting page loads it afresh.
        return HttpResponseClientRefresh() if is_polled else response

    return waiting_view


def _error(request: HttpRequest, status: int, title: object, reason: str) -> HttpResponse:
    response = render(request, "error.html", {"title": title, "reason": reason}, status=status)
    response["Retry-After"] = 1
    return response

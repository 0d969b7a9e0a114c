"""What a request gets while the thinkers work on its question."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from games.tasks import Waiting
from solitaire_site.refusals import refusal

ARRIVED = "solitaire.arrived"
PAGE_SECONDS = 0.5
"""How long a browser looks at nothing before it gets the waiting page."""
POST_SECONDS = 30
SCRIPT_SECONDS = 600


class Deferred(HttpResponse):
    """Never sent: the front waits up to `seconds` for the answer, and runs the request again."""

    status_code = 503  # So that no middleware saves anything for it.

    def __init__(self, answer: Future[bytes], seconds: float) -> None:
        super().__init__()
        self.answer, self.seconds = answer, seconds


class WaitingMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if request.META.get("HTTP_HX_TRIGGER") == "waiting" and response.status_code != 503:
            # The real page has its own styles and scripts, so the waiting page loads it afresh.
            return HttpResponseClientRefresh()
        return response

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if not isinstance(fault, Waiting):
            return None
        browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        longest = POST_SECONDS if request.method == "POST" else SCRIPT_SECONDS
        patience = PAGE_SECONDS if browsing else longest
        if (left := request.META[ARRIVED] + patience - time.monotonic()) > 0:
            return Deferred(fault.answer, left)
        if browsing:
            return render(request, "waiting.html", {"label": fault.label}, status=202)
        return refusal(503, fault.label, "This is not ready yet. Try again in a moment.", 1)

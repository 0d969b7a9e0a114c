"""Opens a link that took the punctuation of its sentence with it, such as a closing bracket."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

from accounts.visitors import View

_PUNCTUATION = ")]>.,;:!*'\"\u2019\u201d\u00bb\u3002\uff09"


def middleware(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        path = request.path.rstrip(_PUNCTUATION)
        is_pasted = request.method == "GET" and path != request.path
        if is_pasted and (is_valid_path(path) or is_valid_path(f"{path}/")):
            return HttpResponseRedirect(escape_uri_path(path))
        return get_response(request)

    return respond

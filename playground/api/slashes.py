from django.http import HttpRequest, HttpResponse

from playground.web.health import Respond


def supply_final_slash(respond: Respond) -> Respond:
    """Django would redirect, which curl shows as no answer at all, and follows with a GET."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/api/") and not request.path_info.endswith("/"):
            request.path_info += "/"
        return respond(request)

    return middleware

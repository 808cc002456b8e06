from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from playground.web.health import Respond


def keep_out_of_caches(respond: Respond) -> Respond:
    """One address gives its owner comments and ids that it gives no one else."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if request.path_info.startswith("/api/"):
            patch_cache_control(response, private=True, no_store=True)
        return response

    return middleware

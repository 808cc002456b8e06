from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.csrf import get_token
from django.utils.cache import patch_cache_control

from playground.access.callers import OWNER_COOKIE, caller_of

COOKIE_SECONDS = 400 * 86400  # the longest that browsers allow; each page renews it


def remember_browser(request: HttpRequest, response: HttpResponseBase) -> None:
    """Sets the cookies by which a browser comes to own what it makes."""
    get_token(request)
    patch_cache_control(response, private=True, no_cache=True)
    if cookie := request.COOKIES.get(OWNER_COOKIE) or caller_of(request).new_cookie:
        response.set_cookie(
            OWNER_COOKIE, cookie, COOKIE_SECONDS, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
        )

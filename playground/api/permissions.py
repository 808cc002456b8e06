from typing import Any

from rest_framework.authentication import CSRFCheck
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from playground.access.callers import Owned, caller_of


def require_csrf_token(request: Request) -> None:
    """For a change that only something which a browser sends by itself would allow."""
    if any(credential.kind == "api-token" for credential in caller_of(request).credentials):
        return
    check = CSRFCheck(lambda _: None)  # type: ignore[arg-type]
    check.process_request(request._request)
    if reason := check.process_view(request._request, None, (), {}):  # type: ignore[arg-type]
        raise PermissionDenied(f"CSRF check failed: {reason}")


def require_owner(request: Request, thing: Owned | None) -> None:
    caller = caller_of(request)
    if thing is None or not caller.owns(thing):
        raise PermissionDenied("Only its creator may do that: send its token as `Authorization: Bearer`, or fork it.")
    if request.method not in SAFE_METHODS and not caller.holds_token_of(thing):
        require_csrf_token(request)


class OwnerChanges(BasePermission):
    """Whoever has a scenario's id may read it and its rows; its owner may change them."""

    def has_object_permission(self, request: Request, view: Any, obj: Owned) -> bool:
        if request.method not in SAFE_METHODS:
            require_owner(request, obj)
        return True

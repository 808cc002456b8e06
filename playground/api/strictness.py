"""A route takes what its OpenAPI schema declares. Anything else gets 400, as dropping it would change the question."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.serializers import ListField
from rest_framework.views import APIView

from playground.api.errors import handle_exception
from playground.api.fields import unknown_names
from playground.api.formats import JSONParser

_SMALL_BODY = 10_000  # bytes; enough to name the keys of one that is not wanted


class _Declared(NamedTuple):
    parameters: Mapping[str, bool]  # whether each may repeat
    takes_body: bool


class StrictRequests(MiddlewareMixin):
    """The keys of a body are checked where it is read, by `Serializer`."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        method = "get" if request.method == "HEAD" else str(request.method).lower()
        if not (declared := _declared(view, method)):
            return None
        try:
            if faults := dict(_faults(request, declared)):
                raise ValidationError(faults)
        except APIException as error:
            return handle_exception(error, {})
        return None


def _faults(request: HttpRequest, declared: _Declared) -> Iterator[tuple[str, str]]:
    yield from unknown_names(request.GET, declared.parameters, "query parameter").items()
    for name, values in request.GET.lists():
        if len(set(values)) > 1 and declared.parameters.get(name) is False:
            yield name, "It is given more than once, and takes one value."
    if not declared.takes_body:
        yield from unknown_names(_keys_of_body(request), (), "key").items()


def _keys_of_body(request: HttpRequest) -> Collection[str]:
    if request.content_type == "multipart/form-data":
        return [*request.POST, *request.FILES]
    if len(body := request.read(_SMALL_BODY + 1)) > _SMALL_BODY:
        raise ValidationError("This route takes no body.")
    return JSONParser().parse(BytesIO(body)) if body.strip() else ()


@cache
def _declared(view: Any, method: str) -> _Declared | None:
    """None for a page, and for a method that the route does not have."""
    kind = getattr(view, "cls", None)
    name = view.actions.get(method) if hasattr(view, "actions") else method
    if not (kind and issubclass(kind, APIView) and method != "options" and name and hasattr(kind, name)):
        return None
    instance = kind(**view.initkwargs, action=name, request=None, kwargs={}, format_kwarg=None)
    schema = getattr(getattr(kind, name), "kwargs", {}).get("schema", type(instance.schema))()
    schema.view, schema.method = instance, method.upper()
    parameters: dict[str, bool] = {}
    for one in schema.get_override_parameters():
        if not isinstance(one, OpenApiParameter):
            parameters |= {key: isinstance(field, ListField) for key, field in one().fields.items()}
        elif one.location == OpenApiParameter.QUERY:
            parameters[one.name] = bool(one.many)
    if (paginator := getattr(instance, "paginator", None)) and getattr(schema.get_response_serializers(), "many", 0):
        parameters |= {one["name"]: False for one in paginator.get_schema_operation_parameters(instance)}
    return _Declared(parameters, method in ("post", "put", "patch") and schema.get_request_serializer() is not None)

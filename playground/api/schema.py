"""The OpenAPI schema: what drf-spectacular cannot see for itself."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse, inline_serializer
from rest_framework import serializers

from playground.api.fields import ProblemSerializer

_ERROR = inline_serializer("Error", {"detail": serializers.CharField(), "errors": ProblemSerializer(many=True)})
_ERRORS = {
    "400": "Bad input. Nothing was stored.",
    "401": "The instance requires login.",
    "403": "Not yours, or the CSRF check failed.",
    "404": "No such id.",
    "409": "A stale revision, or a run that is unfinished or cannot be replayed.",
    "413": "Past a limit on size.",
    "429": "Past the limit on requests.",
    "503": "The database is away.",
    "507": "The disk is full.",
}

# One document, since Swagger UI shows an error in place of several.
_EXAMPLE = """\
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: small}
  status: {allocatable: {cpu: "2", memory: 8Gi}}
- apiVersion: v1
  kind: Pod
  metadata: {name: big}
  spec:
    schedulerName: volcano
    containers: [{name: main, image: busybox, resources: {requests: {cpu: "4"}}}]
"""
UPLOAD: dict[str, Any] = {
    "application/yaml": {"type": "string", "example": _EXAMPLE},
    "multipart/form-data": {
        "type": "object",
        "properties": {"file": {"type": "array", "items": {"type": "string", "format": "binary"}}},
    },
}


class Schema(AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        errors = {
            code: self._get_response_for_code(OpenApiResponse(_ERROR, text), code, ["application/json"])  # type: ignore[no-untyped-call]
            for code, text in _ERRORS.items()
        }
        return errors | super()._get_response_bodies(direction)

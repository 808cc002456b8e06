"""API tokens, for an instance that requires login."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, serializers, viewsets
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from playground.access.callers import caller_of
from playground.access.models import ApiToken
from playground.access.tokens import issue_token
from playground.api.fields import Serializer
from playground.api.permissions import require_csrf_token


class SignedIn(BasePermission):
    message = "API tokens are for an instance that requires login. Here, use the token that each scenario comes with."

    def has_permission(self, request: Request, view: Any) -> bool:
        if caller_of(request).user is None:
            return False
        if request.method not in SAFE_METHODS:
            require_csrf_token(request)
        return True


class TokenSerializer(Serializer):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField(max_length=100)
    created = serializers.DateTimeField(read_only=True)
    token = serializers.CharField(read_only=True, allow_null=True, help_text="Shown once, at creation.")


@extend_schema_view(
    list=extend_schema(summary="List your API tokens"),
    create=extend_schema(summary="Make an API token"),
    destroy=extend_schema(summary="Revoke an API token"),
)
class TokenViewSet(
    mixins.ListModelMixin, mixins.CreateModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[ApiToken]
):
    queryset = ApiToken.objects.order_by("created")
    serializer_class = TokenSerializer
    permission_classes = [SignedIn]
    pagination_class = None
    lookup_value_converter = "slug"

    def get_queryset(self) -> QuerySet[ApiToken]:
        return super().get_queryset().filter(user__username=caller_of(self.request).user)

    def perform_create(self, serializer: serializers.BaseSerializer[Any]) -> None:
        token, secret = issue_token(str(caller_of(self.request).user), serializer.validated_data["name"])
        serializer.instance = vars(token) | {"token": secret}

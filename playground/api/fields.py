"""Serializer fields for the engine's values, and the shapes that several routes share."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from django.http import QueryDict
from rest_framework import serializers

from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.spelling import nearest
from scheduler_core.model.durations import parse_duration
from scheduler_core.releases import resolve_release

T = TypeVar("T")

_LATEST_MOMENT = 2**53
_MOST_UNKNOWN = 20


class Serializer(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        """Refuses a key that it does not have. A query may be shared by several, so `StrictRequests` checks that."""
        is_object = isinstance(data, Mapping) and not isinstance(data, QueryDict)
        if is_object and (unknown := unknown_names(data, self.fields, "key")):
            raise serializers.ValidationError(unknown)
        return super().to_internal_value(data)


def unknown_names(given: Iterable[str], known: Collection[str], noun: str) -> dict[str, str]:
    """A sentence for each."""
    listed = f"Known here: {', '.join(known)}." if known else "This route takes none."
    hints = {name: nearest(name, tuple(known)) for name in islice((n for n in given if n not in known), _MOST_UNKNOWN)}
    return {
        name[:100] or '""': f"There is no such {noun}. {f'Did you mean {meant}?' if meant else listed}"
        for name, meant in hints.items()
    }


def checked(serializer: type[Serializer], data: Any, partial: bool = False) -> dict[str, Any]:
    bound = serializer(data=data, partial=partial)
    bound.is_valid(raise_exception=True)
    return dict(bound.validated_data)


def parsed(parse: Callable[..., T], *arguments: Any) -> T:
    """The engine's parsers raise ValueError with a sentence for the user."""
    try:
        return parse(*arguments)
    except ValueError as error:
        raise serializers.ValidationError(str(error)) from error


class DurationField(serializers.CharField):
    def __init__(self, help_text: str, **options: Any) -> None:
        super().__init__(help_text=f"{help_text} A Go duration, such as 9s or 1h30m.", **options)

    def to_internal_value(self, data: Any) -> Any:
        return min(parsed(parse_duration, super().to_internal_value(data)), _LATEST_MOMENT)


class ReferenceField(serializers.CharField):
    def __init__(self, help_text: str, **options: Any) -> None:
        super().__init__(help_text=f"{help_text} Such as vcjob/train, vcjob/team-a/train or node/gpu-0.", **options)

    def to_internal_value(self, data: Any) -> str:
        return parsed(parse_ref, super().to_internal_value(data), "default")


class ReleaseField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return parsed(resolve_release, super().to_internal_value(data)).name


class SeedField(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**53, **options)


class PlaceField(serializers.IntegerField):
    """Where in a list to go on from."""

    def __init__(self, help_text: str) -> None:
        super().__init__(min_value=0, max_value=2**53, default=0, help_text=help_text)


def objects_field(help_text: str, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.DictField(), help_text=help_text, **options)


class ProblemSerializer(Serializer):
    severity = serializers.ChoiceField(["error", "warning", "note"])
    code = serializers.CharField()
    message = serializers.CharField()
    file = serializers.CharField(allow_null=True)
    line = serializers.IntegerField(allow_null=True)


class FileSerializer(Serializer):
    name = serializers.CharField(max_length=1000)
    text = serializers.CharField(allow_blank=True, trim_whitespace=False)


class FilesSerializer(Serializer):
    files = FileSerializer(many=True)


class StoppedSerializer(Serializer):
    code = serializers.CharField(
        help_text="cancelled, limit, bad-input, plugin-error, engine-changed, worker-died, disk-full or fault"
    )
    message = serializers.CharField()


class WaitSerializer(Serializer):
    wait = DurationField("How long to hold the answer for the work to end, up to 30s.", required=False)

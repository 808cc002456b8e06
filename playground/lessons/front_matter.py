"""What the top of a lesson's Markdown may say; docs/course.md describes it."""

import re
from typing import Any

from rest_framework import serializers

from playground.api.fields import ReferenceField, Serializer, parsed
from playground.lessons.claims import Claims
from scheduler_core.model.durations import parse_duration


class Strict(Serializer):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and (unknown := [key for key in data if key not in self.fields]):
            raise serializers.ValidationError({key: [f"Not one of {', '.join(self.fields)}."] for key in unknown})
        return super().to_internal_value(data)


class Time(serializers.IntegerField):
    """Written as a duration, served as milliseconds."""

    def to_internal_value(self, data: Any) -> int:
        return parsed(parse_duration, str(data))


class Shows(serializers.DictField):
    """Objects and fields by pattern, each with one description or with a count of several."""

    def __init__(self, *, timed: bool = False, **options: Any) -> None:
        super().__init__(write_only=True, **options)
        self.timed = timed

    def to_internal_value(self, data: Any) -> Any:
        given = super().to_internal_value(data)
        times = {key: given.pop(key) for key in ("at", "by", "from", "until") if self.timed and key in given}
        fields = {key: _counts(found, "1+") for key, found in given.items() if " " in key}
        objects = {key: _counts(found, "1") for key, found in given.items() if key not in fields}
        match {key: Time().to_internal_value(time) for key, time in times.items()}:
            case {"at": at, **rest} if not rest:
                return Claims(objects, fields, at, at)
            case {"by": end, **rest} if not rest:
                return Claims(objects, fields, 0, end, once=True)
            case {"from": start, "until": end, **rest} if not rest and start <= end:
                return Claims(objects, fields, start, end)
            case _ if times or (self.timed and objects):
                raise serializers.ValidationError("Give its time: `at`, `by`, or `from` and a later `until`.")
        return Claims(objects, fields)


def _counts(found: Any, usual: str) -> dict[str, int | str]:
    counts = {found: usual} if isinstance(found, str) else found
    if not isinstance(counts, dict) or not all(re.fullmatch(r"\d+\+?", str(count)) for count in counts.values()):
        raise serializers.ValidationError("Write it like Running, {Running: 4, Pending: 2} or {Running: 2+}.")
    return {text: count if count.endswith("+") else int(count) for text, count in counts.items()}


class Replacement(Strict):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {
            "replace": serializers.CharField(trim_whitespace=False),
            "with": serializers.CharField(trim_whitespace=False, allow_blank=True),
        }


class Prediction(Strict):
    question = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField(), min_length=2)
    answer = serializers.IntegerField(min_value=1, help_text="The right option, counted from 1.")
    because = serializers.CharField(default="")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["answer"] > len(attrs["options"]):
            raise serializers.ValidationError({"answer": [f"There are only {len(attrs['options'])} options."]})
        return attrs


class Moment(Strict):
    at = Time()
    select = ReferenceField("What to select at that moment.", default=None, allow_null=True)
    say = serializers.CharField()
    kubectl = serializers.BooleanField(default=False, help_text="The line for kubectl takes the place of the run.")
    shows = Shows(default=None)


class Variant(Strict):
    title = serializers.CharField()
    say = serializers.CharField(default="")
    edits = Replacement(many=True, write_only=True)
    shows = Shows(timed=True, default=None)


class Requirement(Strict):
    say = serializers.CharField()
    shows = Shows(timed=True)


class OtherWay(Strict):
    debrief = serializers.CharField()
    shows = Shows(timed=True)


class Challenge(Strict):
    goal = serializers.CharField()
    mayEdit = serializers.ListField(
        child=serializers.RegexField(r"^\S+( \S+)?$", error_messages={"invalid": "Write it like queue/a spec.weight."}),
        write_only=True,
    )
    requires = Requirement(many=True, write_only=True, default=list)
    hint = serializers.CharField(default="")
    solution = Replacement(many=True, write_only=True, default=list)
    reveal = serializers.BooleanField(default=True, write_only=True)
    debrief = serializers.CharField(default="", help_text="Of the solution, and empty where that is withheld.")
    shows = Shows(timed=True, default=None)
    otherWays = OtherWay(many=True, write_only=True, default=list)


class FrontMatter(Strict):
    title = serializers.CharField()
    summary = serializers.CharField(default="")
    classic = serializers.BooleanField(default=False)
    reference = serializers.RegexField(r"^https?://", default=None, allow_null=True)
    prediction = Prediction(default=None, allow_null=True)
    narration = Moment(many=True, default=list)
    variants = Variant(many=True, default=list)
    challenge = Challenge(default=None, allow_null=True)

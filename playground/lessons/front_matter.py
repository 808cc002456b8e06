"""What the top of a lesson's Markdown may say; docs/course.md describes it."""

from typing import Any

from rest_framework import serializers

from playground.api.fields import ReferenceField, Serializer, parsed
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


class Claims(serializers.DictField):
    """Objects by pattern, each with one description or with a count of several."""

    def __init__(self, *, timed: bool = False) -> None:
        super().__init__(write_only=True, default=dict)
        self.timed = timed

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        claims = super().to_internal_value(data)
        at = {"at": Time().to_internal_value(claims.pop("at", "no `at`"))} if self.timed else {}
        counts = serializers.DictField(child=serializers.IntegerField(min_value=1))
        return at | {
            pattern: counts.run_validation({found: 1} if isinstance(found, str) else found)
            for pattern, found in claims.items()
        }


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
    shows = Claims()


class Variant(Strict):
    title = serializers.CharField()
    say = serializers.CharField(default="")
    edits = Replacement(many=True, write_only=True)
    shows = Claims(timed=True)


class Challenge(Strict):
    goal = serializers.CharField()
    mayEdit = serializers.ListField(
        child=serializers.RegexField(r"^\S+( \S+)?$", error_messages={"invalid": "Write it like queue/a spec.weight."}),
        write_only=True,
    )
    hint = serializers.CharField(default="")
    solution = Replacement(many=True, write_only=True, default=list)
    reveal = serializers.BooleanField(default=True, write_only=True)
    debrief = serializers.CharField(default="")
    shows = Claims(timed=True)


class FrontMatter(Strict):
    title = serializers.CharField()
    summary = serializers.CharField(default="")
    classic = serializers.BooleanField(default=False)
    reference = serializers.RegexField(r"^https?://", default=None, allow_null=True)
    prediction = Prediction(default=None, allow_null=True)
    narration = Moment(many=True, default=list)
    variants = Variant(many=True, default=list)
    challenge = Challenge(default=None, allow_null=True)

from rest_framework import serializers

from playground.api.fields import FileSerializer, Serializer, objects_field
from playground.lessons.front_matter import FrontMatter


class ListedLessonSerializer(Serializer):
    slug = serializers.CharField()
    title = serializers.CharField()
    summary = serializers.CharField()
    classic = serializers.BooleanField(help_text="One of the cases from Volcano's tracker.")
    added = serializers.BooleanField(help_text="From this instance's own folder of lessons.")


class TermSerializer(Serializer):
    id = serializers.CharField(help_text="A lesson's Markdown links to it as #ID.")
    name = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")


class CourseSerializer(Serializer):
    lessons = ListedLessonSerializer(many=True)
    glossary = TermSerializer(many=True)
    problems = serializers.ListField(child=serializers.CharField(), help_text="Why a lesson was left out.")


class RuleSerializer(Serializer):
    object = serializers.CharField()
    field = serializers.CharField(help_text="Empty for the whole object.")
    file = serializers.CharField()
    line = serializers.IntegerField(help_text="Where to start editing.")


class LessonSerializer(FrontMatter):
    rules = RuleSerializer(many=True, help_text="What the challenge lets be edited.")
    slug = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")
    files = FileSerializer(many=True)
    solution = FileSerializer(many=True, allow_null=True, help_text="Null if there is none, or it is withheld.")
    withheld = serializers.BooleanField(help_text="Whether the solution is. Then its runs get no fix and no advice.")


class LessonRunsSerializer(Serializer):
    given = serializers.CharField(help_text="The id of the run of the lesson's scenario.")
    variants = serializers.ListField(child=serializers.CharField(), help_text="And of each variant.")


class CheckedRequirementSerializer(Serializer):
    met = serializers.BooleanField()
    text = serializers.CharField(help_text="Markdown.")


class AttemptSerializer(Serializer):
    passed = serializers.BooleanField()
    forbidden = serializers.ListField(child=serializers.CharField(), help_text="The edits that break the rules.")
    expectations = objects_field("The run's verdict on each.")
    requirements = CheckedRequirementSerializer(
        many=True, help_text="What else the goal takes, if no edit is forbidden."
    )
    debrief = serializers.CharField(help_text="Markdown that is true of this run; empty unless it has passed.")
    lessonChanged = serializers.BooleanField(
        help_text="It passed before the lesson was changed, or was made from a scenario that the lesson no longer has."
    )
    title = serializers.CharField(help_text="The lesson's, when the verdict was given; so are `goal` and `rules`.")
    goal = serializers.CharField()
    rules = RuleSerializer(many=True)


class HunkSerializer(Serializer):
    object = serializers.CharField(help_text="Its kind and name; empty for lines outside any.")
    file = serializers.CharField()
    line = serializers.IntegerField(help_text="The first that was added; if none was, the first that was removed.")
    lines = serializers.ListField(child=serializers.CharField(), help_text="Each begins with +, - or a space.")


class AttemptDiffSerializer(Serializer):
    hunks = HunkSerializer(many=True)

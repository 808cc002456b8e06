"""What the rule would make of each stored text. Nothing here writes."""

from collections.abc import Container
from dataclasses import dataclass

from django.conf import settings

from playground.scenarios.models import Source
from playground.scenarios.public_comments import Files, published_comments
from playground.storage.packing import unpack_files
from scheduler_core.model.problems import InputError
from scheduler_core.sharing.comments import comments_of, without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.engine import plugin_versions


class CannotBlank(Exception):
    pass


@dataclass(frozen=True)
class Blanked:
    public: Files
    commented: Files
    differences: list[str]  # from what is stored, in words


def public_comments() -> frozenset[str]:
    """With those of the lessons as they were when their runs were stored."""
    lessons = Source.objects.filter(runs__isnull=False, runs__scenario=None)
    return published_comments().union(*(comments_of(source.files()) for source in lessons.iterator()))


def blanked(source: Source, public_comments: Container[str]) -> Blanked:
    """Raises CannotBlank."""
    for plugins in source.runs.values_list("plugins", flat=True):
        if absent := [name for name, version in plugins.items() if version and name not in plugin_versions()]:
            raise CannotBlank(f"the plugin {absent[0]} is not installed here, so the fields that it reads are unknown")
    try:
        commented, notes = blank_secrets(unpack_files(source.commented or source.packed), settings.INPUT_LIMITS)
        public = blank_secrets(source.files(), settings.INPUT_LIMITS)[0] if source.commented else commented
    except InputError as error:
        raise CannotBlank(str(error.problems[0])) from error
    differences = [note.message for note in notes]
    if not source.comments_apart and (public := without_comments(public, public_comments)) != commented:
        differences.append("comments kept for their owner alone")
    return Blanked(public, commented, differences)

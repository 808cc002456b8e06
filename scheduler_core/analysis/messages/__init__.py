"""What can be said without the cluster: the causes that give one of Volcano's messages, each with a scenario."""

from scheduler_core.analysis.messages.causes import CAUSES
from scheduler_core.analysis.messages.inputs import has_manifests, read_files, read_podgroups
from scheduler_core.analysis.messages.reading import COLLECT, MessageAnswerJson, Reading, read_message

__all__ = [
    "CAUSES",
    "COLLECT",
    "MessageAnswerJson",
    "Reading",
    "has_manifests",
    "read_files",
    "read_message",
    "read_podgroups",
]

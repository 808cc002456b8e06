"""A scenario as read: what is created when, the steps, the expectations, and the settings of its run."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from scheduler_core.manifests.limits import Limits
from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Origin, Problem
from scheduler_core.model.selectors import matches_labels
from scheduler_core.model.ties import Draws

Path = tuple[str | int, ...]
Verb = Literal["patch", "delete", "exit", "command", "fail", "recover", "cordon", "drain"]

BYPASS_WARNING = "bypasses-volcano"  # the code of the warning that gives the line of such a finding
REFUSED_WARNING = "refused"
NODE_VERBS: tuple[Verb, ...] = ("fail", "recover", "cordon", "drain")
NO_STAND_IN = "none"  # for a command line or a query, which cannot give an empty list
REFUSAL_MARK = "refusedAsWritten"
DEFAULT_NOW = datetime(2026, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str

    def __post_init__(self) -> None:
        """To YAML a lone carriage return ends a line, and so a comment. All that reads the text looks for newlines."""
        if "\r" in self.text:
            object.__setattr__(self, "text", re.sub("\r(?!\n)", "\n", self.text))


@dataclass(frozen=True)
class Settings:
    """What a Scenario document, a command line or a request may choose. None leaves the choice to the next."""

    volcano: str | None = None
    behaviour: Mapping[str, bool] = field(default_factory=dict)
    seed: int | None = None
    until: int | None = None
    assume_run_for: int | None = None  # gives dumped pods an end
    resubmit: bool | None = None  # schedules a dump's workloads as if just submitted
    assume: tuple[str, ...] = ()  # codes of what is not simulated; the jobs that they reach get an outcome all the same
    stand_ins: Sequence[str] | None = None  # installed packages, whose plugins and actions replace built-in ones

    @property
    def packages(self) -> tuple[str, ...]:
        """Those whose stand-ins are chosen."""
        return tuple(name for name in self.stand_ins or () if name != NO_STAND_IN)


@dataclass(frozen=True)
class Flaw:
    """Something in a hand-written object that the API server cannot decode."""

    path: Path
    message: str
    correction: str = ""
    meant: Any = None  # the value to write there; for an unknown field, its name
    is_unknown: bool = False


@dataclass(slots=True, eq=False)
class Manifest:
    """One object to create. Copies made by `playground/count` share a body, so only `name` has the copy's name."""

    kind: str  # as kubectl names it: pod, vcjob, job, podgroup, priorityclass, configmap, ...
    namespace: str  # empty where the kind has none
    name: str
    body: Body  # each field that the engine reads has its type, and `load` has blanked the others
    at: int
    locate: Callable[[Path], Origin]  # the line of a field, or of the nearest one above it that exists
    dumped: bool = False  # it has a uid, so it came from a cluster
    written: Body | None = None  # the body before it was blanked, if anything was; only to be quoted to the user
    flaws: tuple[Flaw, ...] = ()  # with any, it is refused; `body` has what could be made of them
    removed: tuple[Path, ...] = ()  # the fields that it deletes from the dumped object that it updates

    @property
    def key(self) -> str:
        return f"{self.namespace}/{self.name}" if self.namespace else self.name

    @property
    def ref(self) -> str:
        return f"{self.kind}/{self.key}"

    @property
    def origin(self) -> Origin:
        return self.locate(())

    @property
    def refusal_mark(self) -> Body:
        """For a document that is written from `body`, where its flaws may be mended: a field that no kind has."""
        return {REFUSAL_MARK: True} if self.flaws else {}

    @property
    def removals(self) -> Body:
        """`removed` as a JSON merge patch."""
        patch: Body = {}
        for *parents, last in self.removed:
            holder = patch
            for key in parents:
                holder = holder.setdefault(str(key), {})
            holder[str(last)] = None
        return patch

    def refusal_warning(self, path: Path, message: str, correction: str) -> Problem:
        """The same for all its copies."""
        said = " ".join(message.split()).rstrip(".;")
        text = f"{self.kind}/{self.body['metadata']['name']} is refused: {said}. {correction}"
        return Problem("warning", REFUSED_WARNING, text.strip(), self.locate(path))


@dataclass(frozen=True)
class Step:
    at: int
    verb: Verb
    target: str  # a reference, such as pod/default/train-worker-0 or node/gpu-1; `nodes` beside a selector
    origin: Origin
    patch: dict[str, Any] | None = None
    code: int = 0
    command: str = ""
    force: bool = False  # delete without waiting for the kubelet
    selector: Body | None = None  # a LabelSelector
    devices: Mapping[str, int] = field(default_factory=dict)  # all that fails, if not the whole machine

    def chooses(self, ref: str, node_labels: Mapping[str, str] | None) -> bool:
        return ref == self.target or (node_labels is not None and matches_labels(self.selector, node_labels))

    def edits(self, ref: str, node_labels: Mapping[str, str] | None) -> bool:
        return self.verb in ("patch", *NODE_VERBS) and self.chooses(ref, node_labels)


@dataclass(frozen=True)
class Expectation:
    at: int
    by: bool  # true for "no later than"
    target: str
    state: str
    origin: Origin


@dataclass(frozen=True)
class NotRead:
    """A file, a folder or an object that was skipped or not understood, or a kind that a snapshot could not list."""

    code: str  # one of NOT_READ
    message: str
    origin: Origin
    subject: str  # what it is called, the same in two versions of an input
    digest: str = ""  # of what it holds, where that is known
    unlisted_kind: str = ""


@dataclass(frozen=True)
class Scenario:
    files: tuple[SourceFile, ...]
    manifests: tuple[Manifest, ...]  # by time, and within an instant in the order of creation
    steps: tuple[Step, ...] = ()  # by time
    expectations: tuple[Expectation, ...] = ()
    settings: Settings = Settings()
    name: str = ""
    title: str = ""
    description: str = ""
    now: datetime = DEFAULT_NOW  # the date and time at 0 s
    problems: tuple[Problem, ...] = ()  # warnings and notes
    documents: tuple[Manifest, ...] = ()  # as written: in file order, and one however many copies it makes
    pods: int = 0  # roughly how many its manifests stand for
    context: str = ""  # the kubectl context that its dump was taken from
    masked: bool = False  # its names are not those of any cluster
    limits: Limits = field(default_factory=Limits)  # those that it was read under, and that its run keeps to
    flags: Flags = field(default_factory=Flags)  # of Volcano's programs
    pools: tuple[Manifest, ...] = ()  # the Nodes that the autoscaler makes more of, or fewer
    installed_release: str | None = None  # that of the scheduler's image, whichever the run behaves like
    draws: Draws | None = None  # how its ties fell before it was masked
    not_read: tuple[NotRead, ...] = ()  # `problems` warns of these

    @property
    def unlisted_kinds(self) -> frozenset[str]:
        """Those that its snapshot could not list: an object of one may exist though it is not here."""
        return frozenset(item.unlisted_kind for item in self.not_read if item.unlisted_kind)

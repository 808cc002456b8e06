"""How a fix is made on the real cluster: by commands where the dump vouches for every value, and otherwise by hand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from scheduler_core.analysis.fixes.changes import Change, Configure, Create, Delete, Instruction, OpenQueue, Update
from scheduler_core.analysis.fixes.patches import Difference, as_dumped, differences, lines_to_edit, operations
from scheduler_core.analysis.fixes.results import ManualEdit
from scheduler_core.analysis.fixes.steps import steps_of
from scheduler_core.analysis.kubectl import Kubectl, bus_command
from scheduler_core.controllers.runtime.ownership import controller_reference
from scheduler_core.manifests.editing.editor import Editor
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.missing.objects import is_assumed
from scheduler_core.manifests.reading.entries import conf_key
from scheduler_core.manifests.scenario import Manifest, Path, Scenario
from scheduler_core.manifests.schema.fields import timestamp
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.sharing.blanks import is_numbered
from scheduler_core.sharing.secrets import blank_embedded
from scheduler_core.sharing.shapes import CONFIGURATION
from scheduler_core.wording.phrases import short_ref

_BLANKED_COMMENT = re.compile(r"(?:^|\s)#\s*$", re.MULTILINE)
_NAME = re.compile(r"[A-Za-z0-9][\w.:-]*")

# What shows that an object to delete has not started since the dump.
_PROGRESS: dict[str, Path] = {
    "pod": ("spec", "nodeName"),
    "podgroup": ("status", "phase"),
    "vcjob": ("status", "state", "phase"),
}
_KEPT_AS_ITS_OWNER_SAYS = ("podgroup", "replicaset", "statefulset", "deployment")


class Plan(NamedTuple):
    kubectl: str | None  # shell lines
    by_hand: tuple[ManualEdit, ...]
    steps: list[Body]  # that do both in a replay, in the same order


class _Command(NamedTuple):
    line: str
    check: str | None = None  # fails if the object is no longer as dumped
    checks_itself: bool = False
    wait: str | None = None  # for its effect, before the next command


class Dump:
    """What the input shows of the cluster as it is. Steps and other manifests show only what might be."""

    def __init__(self, scenario: Scenario, texts: Editor) -> None:
        self._scenario, self._texts = scenario, texts
        self._kubectl = Kubectl(scenario.context)
        self._manifests: defaultdict[str, list[Manifest]] = defaultdict(list)
        for manifest in scenario.manifests:
            self._manifests[manifest.ref].append(manifest)
        self.refs = {manifest.ref for manifest in scenario.manifests if manifest.dumped}

    def plan(self, changes: Sequence[Change]) -> Plan:
        order = {ref: place for place, ref in enumerate(self._manifests)}  # parents and owners come first

        def place(change: Change) -> tuple[bool, int]:
            """A new configuration takes effect at once, so the objects that it will read come before it."""
            unlisted = -1 if isinstance(change, Create) else len(order)
            return isinstance(change, Configure), order.get(change.ref, unlisted)

        changes = sorted(changes, key=place)
        deleted = {change.ref for change in changes if isinstance(change, Delete)}
        obstacles = [self._obstacle(change, deleted) for change in changes]
        if all(obstacle or isinstance(change, Create) for change, obstacle in zip(changes, obstacles, strict=True)):
            # With no dumped object to check, nothing would show that it is the right cluster.
            obstacles = [obstacle or "the rest of the fix is made by hand" for obstacle in obstacles]
        judged = list(zip(changes, obstacles, strict=True))
        opened = {change.ref for change in changes if isinstance(change, OpenQueue)}
        commands = [self._command(change, change.ref in opened) for change, obstacle in judged if not obstacle]
        # Every object is checked before the first is changed, so that a fix which is out of date changes nothing.
        checks = [one.check for index, one in enumerate(commands) if one.check and (index or not one.checks_itself)]
        lines = [line for one in commands for line in (one.line, one is not commands[-1] and one.wait) if line]
        return Plan(
            " &&\n".join([*checks, *lines]) or None,
            tuple(_by_hand(change, obstacle) for change, obstacle in judged if obstacle),
            [step for change, obstacle in judged for step in steps_of(change, is_command=not obstacle)],
        )

    def _obstacle(self, change: Change, deleted: set[str]) -> str | None:
        """Why no command can be printed."""
        if isinstance(change, Instruction):
            return change.text
        if self._scenario.masked:
            return "the names here are masked"
        if isinstance(change, Create):
            return "its values are assumed" if is_assumed(change.document) else None
        manifests = self._manifests.get(change.ref, [])
        if isinstance(change, Configure) and not manifests:
            return "the input has no configuration, so the default was assumed and yours may differ"
        if any(is_assumed(manifest.body) for manifest in manifests):
            return "it was filled in, so its values are assumed"
        if not any(manifest.dumped for manifest in manifests):
            return "it is not from a dump"
        labels = manifests[0].body["metadata"].get("labels", {}) if manifests[0].kind == "node" else None
        if len(manifests) > 1 or any(step.chooses(change.ref, labels) for step in self._scenario.steps):
            return "the input changes it after the dump"
        if not all(_NAME.fullmatch(part) for part in change.ref.split("/")):
            return "no cluster would take its name"
        if isinstance(change, Update):
            return self._obstacle_to_update(change, manifests[0])
        return self._obstacle_to_delete(change, manifests[0], deleted) if isinstance(change, Delete) else None

    def _obstacle_to_update(self, change: Update, manifest: Manifest) -> str | None:
        if not change.in_place:
            return "only your own manifest has all of it"
        if isinstance(change, Configure):
            if self._texts.get(change.ref, ("immutable",)) is True:
                return "its ConfigMap is immutable"
            if _may_be_blanked_or_secret(self._texts.conf_text(change.ref)):
                return "a command would write the whole configuration, parts of which may be blanked or secret"
            return None
        owner = controller_reference(manifest.body)
        # Volcano makes a group of that name once, and then leaves it alone.
        if owner and manifest.kind in _KEPT_AS_ITS_OWNER_SAYS and manifest.name != f"podgroup-{owner.get('uid')}":
            return f"the {owner['kind']} that owns it would undo a patch, so make the change there"
        written = [leaf for difference in change.differences for leaf in _leaves(difference.new)]
        if any(map(_looks_blanked, written)):
            return "a command would write a value that may have been blanked"
        for first, *_ in self._manifests.values():
            if not first.dumped and first.kind not in WORKLOADS and first.name in written:
                return f"it would name {short_ref(first.ref)}, which is not from a dump"
        return None

    def _obstacle_to_delete(self, change: Delete, manifest: Manifest, deleted: set[str]) -> str | None:
        """What was true in the run need not be true on the cluster yet."""
        if change.force:
            due = manifest.body["metadata"].get("deletionTimestamp")
            return None if due and timestamp(due) <= self._scenario.now else "it is not yet past its grace period"
        if manifest.kind != "podgroup":
            return None
        pods = (one for one in self._scenario.manifests if (one.kind, one.namespace) == ("pod", manifest.namespace))
        groups = {dig(pod.body, "metadata", "annotations", GROUP_ANNOTATION) for pod in pods if pod.ref not in deleted}
        return "it still has pods in the input" if manifest.name in groups else None

    def _command(self, change: Change, is_closed_queue: bool) -> _Command:
        kubectl, ref = self._kubectl, change.ref
        # Volcano's webhook refuses every update of a queue that is Closing, a dry run too.
        check = partial(kubectl.check_locally if is_closed_queue else kubectl.check, ref)
        if isinstance(change, Create):
            return _Command(kubectl.create(change.document))
        # As the text spells it: a checked body has "4" where the cluster may hold 4.
        dumped: Body = self._texts.get(ref)
        uid = dumped["metadata"]["uid"]
        if isinstance(change, Update):
            changed = change.differences
            if isinstance(change, Configure):
                path = ("data", str(conf_key(dumped)))
                changed = [Difference(path, dig(dumped, *path), change.text)]
            tests = as_dumped(dumped, [difference.path for difference in changed])
            return _Command(kubectl.patch(ref, tests + operations(changed)), check(tests), True)
        if isinstance(change, OpenQueue):
            line = kubectl.create(bus_command("OpenQueue", ref, uid))
            return _Command(line, check(as_dumped(dumped, [("status", "state")])), wait=kubectl.await_open(ref))
        assert isinstance(change, Delete)
        line, progress = kubectl.delete(ref, uid, change.force), _PROGRESS.get(ref.partition("/")[0])
        if change.force or not progress:  # a pod never stops terminating, so its uid says all
            return _Command(line, check(as_dumped(dumped, [])), True)
        # A test may name an absent field, but nothing beneath one.
        reach = next((n for n in range(1, len(progress)) if dig(dumped, *progress[:n]) is None), len(progress))
        return _Command(line, check(as_dumped(dumped, [progress[:reach]])))


def _by_hand(change: Change, why: str) -> ManualEdit:
    name = short_ref(change.ref)
    if isinstance(change, Instruction):
        return ManualEdit(change.ref, change.text, change.lines)
    if isinstance(change, Update):
        what = "the scheduler's configuration" if isinstance(change, Configure) else name
        action, lines = f"Edit {what}", lines_to_edit(change.before, change.differences)
    elif isinstance(change, Create):
        fields = {key: value for key, value in change.document.items() if key not in ("apiVersion", "kind", "metadata")}
        action, lines = f"Create {name}", lines_to_edit({}, list(differences({}, fields)))
    else:
        verb = "Open" if isinstance(change, OpenQueue) else "Force-delete" if change.force else "Delete"
        action, lines = f"{verb} {name}", []
    return ManualEdit(change.ref, f"{action} by hand: {why}.", tuple(lines))


def _may_be_blanked_or_secret(configuration: str) -> bool:
    blanked = blank_embedded(configuration, CONFIGURATION)
    return bool(_BLANKED_COMMENT.search(configuration)) or any(map(_looks_blanked, _leaves(parse_value(blanked))))


def _looks_blanked(leaf: Any) -> bool:
    return leaf in ("", [], {}) or is_numbered(leaf)


def _leaves(value: Any) -> Iterator[Any]:
    """An empty list or mapping is one too."""
    if value and isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _leaves(inner)
    else:
        yield value

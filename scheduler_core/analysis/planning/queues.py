"""A queue's weight, or one resource of its deserved share, its guarantee or its capability."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from scheduler_core.analysis.fixes.patches import edited
from scheduler_core.analysis.planning.knob import Knob, change_objects, change_steps, comment
from scheduler_core.analysis.planning.request import QueueField, QueueKnob, bad_request
from scheduler_core.analysis.planning.versions import versions_of
from scheduler_core.manifests.editing.editor import Editor
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.missing.objects import is_assumed
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.scenario import Path, Scenario
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.objects import Body, Node, dig
from scheduler_core.model.resources import is_bytes, parse_quantity
from scheduler_core.sharing.bodies import without_unread
from scheduler_core.simulation.outside import Configured
from scheduler_core.wording.phrases import listed

_MOST_WEIGHT = 65535
_FEWEST_BYTES = 2**20  # fewer can only be a number whose unit was left out
_FIELDS_READ: dict[str, tuple[QueueField, ...]] = {
    "proportion": ("weight", "guarantee", "capability"),
    "capacity": ("deserved", "guarantee", "capability"),
}


class QueueSetting(Knob):
    kind = "queue"

    def __init__(self, asked: QueueKnob, scenario: Scenario) -> None:
        """Raises InputError."""
        check_queue(asked.queue, scenario)
        self.queue, self._is_weight = asked.queue, asked.field == "weight"
        self._what = asked.field if self._is_weight else f"{asked.field} of {asked.resource}"
        self.label = f"{asked.queue}'s {self._what}"
        self._path = _path(asked, scenario)
        versions = versions_of(scenario, "queue").get(asked.queue)
        bodies = versions.bodies if versions else [_empty(asked.queue)]
        self.last, self.is_guessed = bodies[-1], is_assumed(bodies[-1]) or scenario.masked
        # Admission checks no dumped object, so the change comes as an update.
        written = [one for one in scenario.manifests if one.ref == f"queue/{asked.queue}" and not one.dumped]
        self._needs_update = not versions or (versions.first.dumped and not any(one.at == 0 for one in written))
        had = [self._value_in(body) for body in bodies]
        self.current, self.is_steady = had[-1], len(set(had)) == 1
        unset = Decimal("Infinity" if asked.field == "capability" else -1)
        values = {self._amount(value): value.strip() for value in asked.values}
        values[parse_quantity(self.current) if self.current else unset] = self.current
        self.values = tuple(values[amount] for amount in sorted(values))

    def apply(self, editor: Editor, value: str) -> None:
        found = []

        def changed(name: str, entry: Entry) -> Body:
            body: Body = entry.body
            if name != self.queue or entry.is_dumped:
                return body
            found.append(entry.field("metadata", "annotations", "playground/at"))
            return self.edit(body, value)

        def patched(ref: str, step: Body) -> Body:
            is_set = ref == f"queue/{self.queue}" and self._path[1] in (dig(step, "with", "spec") or ())
            return step | {"with": self.edit(step["with"], value)} if is_set else step

        change_objects(editor, "queue", "Queue", changed)
        change_steps(editor, patched)
        if self._needs_update and "0s" not in found:  # or else another knob has added it
            editor.add(self.edit(_empty(self.queue, {"playground/at": "0s"}), value))

    def describe(self, value: str) -> str:
        return f"set queue {self.label} to {value}" + (f", from {self.current}" if self.current else "")

    def edit(self, body: Body, value: str) -> Body:
        return edited(body, {self._path: int(value) if self._is_weight else value or None})

    def _value_in(self, body: Body) -> str:
        value = dig(body, *self._path)
        return str(value or 1) if self._is_weight else "" if value is None else str(value)

    def _amount(self, value: str) -> Decimal:
        try:
            amount = parse_quantity(value)
        except ValueError as error:
            raise bad_request(f"queue {self.label}: {error}") from error
        if amount < 0 or (self._is_weight and not (value.strip().isdecimal() and 1 <= amount <= _MOST_WEIGHT)):
            wanted = f"a whole number from 1 to {_MOST_WEIGHT:,}" if self._is_weight else "0 or more"
            raise bad_request(f"queue {self.label} must be {wanted}, not {value}")
        if is_bytes(str(self._path[-1])) and 0 < amount < _FEWEST_BYTES:
            raise bad_request(f"queue {self.label}: {value} is less than 1Mi; give it a unit, as in 16Gi")
        return amount


def queues_yaml(chosen: Mapping[QueueSetting, str]) -> list[str]:
    """Each queue whole, since `kubectl apply` removes what an earlier manifest set and this one does not."""
    documents: dict[str, Body] = {}
    doubted = {knob.queue for knob in chosen if knob.is_guessed}
    for knob, value in chosen.items():
        if knob.queue not in documents:
            body = without_unread(knob.last, "queue")
            notes = dig(body, "metadata", "annotations") or {}
            notes = {key: text for key, text in notes.items() if not key.startswith("playground/")}
            head = new_manifest("queue", knob.queue, labels=dig(body, "metadata", "labels"), annotations=notes)
            documents[knob.queue] = head | {"spec": body.get("spec") or {}}
        documents[knob.queue] = knob.edit(documents[knob.queue], value)
    warning = comment("The rest of this queue was assumed or masked: copy only the change into your own manifest.")
    return [warning * (queue in doubted) + dump_yaml(body, compact=True) for queue, body in documents.items()]


def queues_in(scenario: Scenario) -> list[str]:
    return sorted({one.name for one in scenario.manifests if one.kind == "queue"} | {scenario.flags.default_queue})


def check_queue(name: str, scenario: Scenario) -> None:
    if name not in (known := queues_in(scenario)):
        raise bad_request(f"there is no queue {name!r}, only {listed(known, most=10)}")


def fields_read(code: Configured) -> list[QueueField]:
    """Those of a queue that its built-in plugins read."""
    return list(dict.fromkeys(field for kind in code.kinds for field in _FIELDS_READ.get(kind.name, ())))


def check_fields(asked: Sequence[QueueKnob], configurations: Sequence[Configured]) -> None:
    """Varying what nothing reads would give the same run each time. Code from outside may read anything."""
    for knob in asked:
        if not any(code.outside or knob.field in fields_read(code) for code in configurations):
            readers = listed([plugin for plugin, fields in _FIELDS_READ.items() if knob.field in fields], last="or")
            raise bad_request(
                f"queue {knob.queue}'s {knob.field} would change nothing: it takes the {readers} plugin, "
                "which is not configured. Add a configuration that has it to what may vary"
            )


def _empty(name: str, annotations: dict[str, str] | None = None) -> Body:
    return new_manifest("queue", name, annotations=annotations) | {"spec": {}}


def _path(asked: QueueKnob, scenario: Scenario) -> Path:
    if asked.field == "weight":
        if asked.resource:
            raise bad_request(f"queue {asked.queue}'s weight is not of a resource")
        return "spec", "weight"
    nodes = (one.body for one in (*scenario.manifests, *scenario.pools) if one.kind == "node")
    offered = sorted({resource for node in nodes for resource in Node("", node, 0).allocatable})
    if not asked.resource or asked.resource not in offered:
        lead = f"no node has {asked.resource}" if asked.resource else "name the resource"
        raise bad_request(f"queue {asked.queue}'s {asked.field}: {lead}; the nodes have {listed(offered, most=10)}")
    return "spec", asked.field, *["resource"] * (asked.field == "guarantee"), asked.resource

"""Objects in; binds, evictions and reasons out."""

import json
from collections import Counter

from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support.contracts import assert_keep_their_contracts


def as_file(documents):
    return SourceFile("test.yaml", "".join(f"---\n{json.dumps(document)}\n" for document in documents))


def play(*documents, until=20, switches=None, **settings):
    """Runs for `until` seconds, or with None until all has settled."""
    chosen = Settings(until=None if until is None else until * 1000, behaviour=switches or {}, **settings)
    return Played(Simulation(load([as_file(documents)], chosen)))


def _short(name):
    return name.partition("/")[2]


class Played:
    """Pods and groups go by their names without the namespace."""

    def __init__(self, simulation):
        self.simulation = simulation
        self.changes = [change for batch in simulation.advance() for change in batch]
        assert_keep_their_contracts(self.changes)
        self.state = State(self.changes)
        self.pods = {_short(name): record for name, record in self.state.records["pod"].items()}

    @property
    def binds(self):
        """Where each pod is bound at the end."""
        return {name: record.data["node"] for name, record in self.pods.items() if record.data.get("node")}

    @property
    def running(self):
        """How many pods of each job run at the end."""
        return dict(Counter(name.split("-")[0] for name, record in self.pods.items() if record.state == "Running"))

    @property
    def evicted(self):
        """In order."""
        return [
            _short(c.name) for c in self.changes if c.state == "Releasing" and c.reason and c.reason.code == "evicted"
        ]

    def started(self, pod):
        """The second at which it first ran."""
        return next(c.at / 1000 for c in self.changes if (c.kind, _short(c.name), c.state) == ("pod", pod, "Running"))

    def group(self, name):
        groups = self.state.records["podgroup"].values()
        return next(record for record in groups if name in (_short(record.name), (record.owner or "").split("/")[-1]))

    def reasons(self, name):
        """The group's reason and all beneath it, by code."""
        found, pending = {}, [self.group(name).reason]
        while pending:
            if reason := pending.pop(0):
                found.setdefault(reason.code, reason)
                pending += reason.causes
        return found

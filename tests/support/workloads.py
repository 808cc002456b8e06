"""Runs for the tests of admission and the controllers, on a node with room for everything."""

from collections import Counter

from scheduler_core.history.objects import kubernetes_list
from scheduler_core.history.state import State
from tests.support import objects as make
from tests.support.outcome import play


def chain(reason):
    """A reason and all beneath it."""
    return list(reason.walk()) if reason else []


def step(at, **what):
    return {"at": f"{at}s", **what}


def run(*documents, steps=(), node=True, **settings):
    extra = [make.node("n", cpu=64, memory=512, gpu=16)] * node + [make.steps(*steps)] * bool(steps)
    played = play(*extra, *documents, **settings)
    return Moment(played, played.state)


def replicated(kind, name="web", replicas=2, at=0, annotations=None, spec=None, **shape):
    template = make.template(labels={"app": name}, **{"restartPolicy": "Always"} | shape)
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template, **(spec or {})}
    return make.manifest("apps/v1", kind, name, at, annotations=annotations, spec=spec)


def daemon_set(at=0, spec=None, name="agent", **shape):
    template = make.template(labels={"app": name}, **{"schedulerName": "default-scheduler"} | shape)
    template["spec"].pop("restartPolicy", None)
    spec = {"selector": {"matchLabels": {"app": name}}, "template": template, **(spec or {})}
    return make.manifest("apps/v1", "DaemonSet", name, at, spec=spec)


def batch_job(name="batch", spec=None, **shape):
    return make.manifest("batch/v1", "Job", name, spec={"template": make.template(**shape), **(spec or {})})


class Moment:
    """A run's state at its end or, through `at`, earlier. References leave out the namespace `default`."""

    def __init__(self, played, state):
        self.played, self.state = played, state

    def at(self, second):
        return Moment(self.played, State(change for change in self.played.changes if change.at <= second * 1000))

    def __getitem__(self, ref):
        return self.state.find(ref) or self.state.find(ref.replace("/", "/default/", 1))

    @property
    def pods(self):
        return {record.short_name: record for record in self.state.records["pod"].values()}

    @property
    def states(self):
        return dict(Counter(record.state for record in self.pods.values()))

    @property
    def groups(self):
        return list(self.state.records["podgroup"].values())

    @property
    def refusals(self):
        return [change.reason for change in self.played.changes if change.kind == "refusal"]

    @property
    def warnings(self):
        return [problem for problem in self.played.simulation.problems if problem.severity == "warning"]

    def why(self, ref):
        """The facts of an object's reasons, by code."""
        return {reason.code: reason.facts for reason in chain(self[ref].reason)}

    def spec(self, ref):
        return self.state.manifest(self[ref])["spec"]

    def phases(self, kind, name):
        """Each state that it entered, with the second."""
        entered = []
        for change in self.played.changes:
            if (change.kind, change.name.rpartition("/")[2]) == (kind, name) and change.state not in dict(entered[-1:]):
                entered.append((change.state, change.at / 1000))
        return entered

    def events(self, reason):
        return [event.message for event in self.state.events.values() if event.reason == reason]

    def dump(self):
        """What `get all` would print."""
        return kubernetes_list(self.state, self.played.simulation.scenario.now)["items"]

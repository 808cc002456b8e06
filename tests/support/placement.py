"""For tests of where pods go: rules in a line each, and what the nodes said."""

from scheduler_core.analysis.why.cycle_trace import trace_cycle
from scheduler_core.simulation.loading import load
from tests.support.objects import conf, manifest, pod
from tests.support.outcome import as_file

HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def plugin(name, arguments=None, **flags):
    return {"name": name, "arguments": arguments or {}, **flags}


def with_plugins(*plugins, actions="allocate, backfill", **arguments_by_action):
    return conf(actions, ["priority", "gang"], list(plugins), **arguments_by_action)


def resident(name, node, app=None, **shape):
    """A pod that is there from the start."""
    return pod(name, nodeName=node, labels={"app": app or name}, **shape)


def term(app, key=HOST, **more):
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key, **more}


def near(*terms):
    return {"podAffinity": {REQUIRED: list(terms)}}


def apart(*terms):
    return {"podAntiAffinity": {REQUIRED: list(terms)}}


def spread(app, key=ZONE, skew=1, when="DoNotSchedule", **more):
    return term(app, key, maxSkew=skew, whenUnsatisfiable=when, **more)


def hypernode(name, tier, *members, **spec):
    """A member is a selector or a name: of a node in tier 1, and of a HyperNode above."""
    selectors = [{"exactMatch": {"name": member}} if isinstance(member, str) else member for member in members]
    listed = [{"type": "Node" if tier == 1 else "HyperNode", "selector": selector} for selector in selectors]
    return manifest("topology.volcano.sh/v1alpha1", "HyperNode", name, spec={"tier": tier, "members": listed, **spec})


def verdicts(*documents, name="p", at=1):
    """What each node said when the pod was first tried in the cycle at that second."""
    steps = trace_cycle(load([as_file(documents)]), at * 1000).to_json()["steps"]
    step = next(step for step in steps if step["kind"] == "task" and step["task"].endswith(f"/{name}"))
    return {verdict["name"]: verdict for verdict in step["nodes"]}


def accepting(*documents, **which):
    return "".join(sorted(name for name, one in verdicts(*documents, **which).items() if one["verdict"] != "refused"))


def scores(by, *documents, **which):
    return {name: one["scores"].get(by, 0) for name, one in verdicts(*documents, **which).items()}


def refusals(played, job):
    """The groups of nodes that refused the job's pod, by cause."""
    return {group["cause"]: group for group in played.reasons(job)["no-node-fits"].facts["groups"]}

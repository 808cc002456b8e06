"""Evictions, and why there were none."""

from collections.abc import Iterator

from scheduler_core.model import codes
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.wording.formatter import Context, ReasonFormatter, wording
from scheduler_core.wording.phrases import amounts, counted, listed, number

_MOST_PLUGINS = 10
_SHARING_PLUGINS = ("proportion", "capacity")
_BY_PRIORITY = ("gangpreempt", DEFAULT_SCHEDULER)  # they compare priorities themselves
_ORDERS = {
    "queue": "its queue is evicted from first",
    "job": "the {plugin} plugin ranks its job lower",
    "job-age": "its job is newer",
    "job-name": "its job's name sorts later",
    "task": "the {plugin} plugin ranks it lower within its job",
    "index": "it has the higher index",
    "spare": "its gang stays at its minimum without it",
    "whole-gang": "its gang is evicted whole",
    "age": "it is newer",
    "chance": "nothing tells them apart, so Volcano picks at random",
    "unordered": "in this release reclaim picks at random",
}


def _evicted(facts: codes.Evicted, fmt: ReasonFormatter) -> str:
    if "for" not in facts:
        return f"Evicted from node {facts['node']} by {fmt.by}. {fmt.tell(fmt.causes[0])}"
    evicted = f"Evicted from node {facts['node']} by {fmt.by} to make room for {fmt.name(facts['forPod'])}"
    return " ".join([f"{evicted}: {_grounds(facts, fmt)}.", *who_decided(facts, fmt.by)])


def _grounds(facts: codes.Evicted, fmt: ReasonFormatter) -> str:
    """A share or a priority is the reason only if the plugin that weighs it gave the pod up."""
    consenting = _consenting(facts)
    allows = f"{listed(consenting, most=_MOST_PLUGINS) or 'the configuration'} allow{'s' * (len(consenting) < 2)} it"
    if facts.get("queue") != facts.get("forQueue"):
        queue = fmt.name(facts["queue"])
        if "tier" not in facts:  # an older run does not record who was overruled
            return allows
        if plugin := next((name for name in consenting if name in _SHARING_PLUGINS), None):
            return f"{plugin} counts the pod as more than queue {queue} deserves"
        return f"{allows}, whatever queue {queue} deserves"
    priorities = f"{number(facts['forPriority'])} against {number(facts['priority'])}"
    if facts["forPriority"] <= facts["priority"]:
        if "priority" in consenting and "tier" in facts:  # between two jobs it would have refused
            return "that pod of the same job has a higher priority"
        return f"{allows}, though that job's priority is not higher ({priorities})"
    if "priority" in consenting or fmt.by in _BY_PRIORITY:
        return f"that job has a higher priority ({priorities})"
    return f"{allows}, whatever the jobs' priorities ({priorities})"


def _consenting(facts: codes.Decided) -> list[str]:
    return [name for name in facts.get("allowedBy", ()) if name not in facts.get("overruled", ())]


def who_decided(facts: codes.Decided, action: str) -> Iterator[str]:
    if "tier" not in facts:
        return
    decided = f"Tier {facts['tier']} decided ({', '.join(_consenting(facts))})"
    unasked = facts.get("neverAsked")
    yield f"{decided}, and {_plugins(unasked, 'was', 'were')} never asked." if unasked else f"{decided}."
    if overruled := facts.get("overruled"):
        yield f"{_plugins(overruled, 'protects the pod, but was', 'protect the pod, but were')} overruled."
    if turned_off := facts.get("turnedOff"):
        flag = "enableReclaimable" if action == "reclaim" else "enablePreemptable"
        yield f"{_plugins(turned_off, 'has', 'have')} no say: {flag} is false."


def _plugins(names: list[str], one_does: str, several_do: str) -> str:
    return f"{listed(names, most=_MOST_PLUGINS)} {several_do if names[1:] else one_does}"


def why_this_victim(facts: codes.Evicted, context: Context) -> str:
    node, candidates = facts["node"], facts["candidates"]
    if "queue" not in facts and candidates > 1:
        lower = f"Of {counted(candidates, 'pod')} of lower priority on node {node}"
        return (
            f"{lower}, as few as possible are evicted. Those under a PodDisruptionBudget are spared first, then those "
            "of higher priority, then the older."
        )
    if "order" not in facts:
        if candidates == 1:
            return f"It was the only pod on node {node} that could be evicted."
        return f"All {number(candidates)} pods on node {node} that could be evicted had to go."
    level, _, plugin = facts["order"].partition(":")
    order = _ORDERS[level].format(plugin=plugin)
    if "before" not in facts:
        return f"It was picked because {order}."
    spared = context.name(facts["before"])
    return f"Of {counted(candidates, 'candidate')} on node {node} it was picked before {spared}: {order}."


def _no_victims(facts: codes.NoVictims, fmt: ReasonFormatter) -> str:
    pod = fmt.name(facts["pod"])
    if "nearest" not in facts:  # a big run keeps no count
        return f"{fmt.by} found no pods that it may evict and that free enough for {pod}."
    if not facts["running"]:
        return f"{fmt.by} found no other job's pods on the nodes that could take {pod}."
    running, nearest = counted(facts["running"], "pod"), facts["nearest"]
    if not facts["allowed"]:
        return f"{fmt.by} checked {running} on {counted(facts['nodes'], 'node')}, and may evict none for {pod}."
    text = f"{fmt.by} may evict only {number(facts['allowed'])} of {running}, which frees too little for {pod}"
    short = {name: need for name, need in facts["request"].items() if nearest["free"].get(name, 0) < need}
    if not short:
        return f"{text}."
    free = amounts({name: nearest["free"].get(name, 0) for name in short})
    return f"{text}: at best {free} on node {nearest['node']}, where it needs {amounts(short)}."


def _no_gang_victims(facts: codes.NoGangVictims, fmt: ReasonFormatter) -> str:
    need, allowed = amounts(facts["need"]), counted(facts["allowed"], "pod")
    if not facts["allowed"]:
        return f"{fmt.by} may evict no pod for the {counted(facts['pods'], 'pod')} that need {need}."
    if facts["enough"]:
        return f"{fmt.by} may evict {allowed}, which frees enough in total, but not on the right nodes."
    free = f": at best {amounts(facts['free'])}" if facts.get("free") else ""
    return f"{fmt.by} may evict only {allowed}, which frees too little for {need}{free}."


def _not_starving(facts: codes.NotStarving, fmt: ReasonFormatter) -> str:
    has = f"{number(facts['started'])} of {number(facts['minimum'])}"
    return f"{fmt.by} evicts only for a job below its minimum, and this one has {has}."


def _already_nominated(facts: codes.AlreadyNominated, fmt: ReasonFormatter) -> str:
    pod = fmt.name(facts["pod"])
    return f"{fmt.by} does not try again for {pod}, which it has already nominated for node {facts['node']}."


def _no_useful_node(facts: codes.OfPod, fmt: ReasonFormatter) -> str:
    return f"{fmt.by} cannot help: every node refuses {fmt.name(facts['pod'])} for something that no eviction changes."


def _reclaim_stopped(facts: codes.ReclaimStopped, fmt: ReasonFormatter) -> str:
    ahead = fmt.name(facts["job"])
    return f"reclaim never tries it: in this release it gives up on the whole queue once it cannot help {ahead}."


def _rolled_back(facts: codes.EvictionRolledBack, fmt: ReasonFormatter) -> str:
    placed = f"{number(facts['placed'])} of the {counted(facts['minimum'], 'pod')}"
    return f"{fmt.by} could make room for only {placed} needed, so it evicted nothing."


# Each sentence about why nobody was evicted begins with the action's name.
WORDINGS = [
    wording(codes.EVICTED, _evicted),
    wording(
        codes.ZONE_REVOKED, lambda facts, fmt: f"Its revocable zone {facts['zone']} is open only {facts['hours']} UTC."
    ),
    wording(codes.NOT_STARVING, _not_starving),
    wording(
        codes.NEVER_PREEMPTS,
        lambda facts, fmt: f"{fmt.by} evicts nothing for {fmt.name(facts['pod'])}: its preemptionPolicy is Never.",
    ),
    wording(codes.ALREADY_NOMINATED, _already_nominated),
    wording(codes.TOPOLOGY_JOB, "preempt leaves a job with a network topology to the gangpreempt action."),
    wording(
        codes.QUEUE_MAY_NOT_EVICT,
        lambda facts, fmt: f"{fmt.by} is held back by {fmt.causes[0].by}: {fmt.tell(fmt.causes[0]).text}",
    ),
    wording(codes.NO_USEFUL_NODE, _no_useful_node),
    wording(codes.RECLAIM_STOPPED, _reclaim_stopped),
    wording(codes.EVICTION_ROLLED_BACK, _rolled_back),
    wording(codes.NO_VICTIMS, _no_victims),
    wording(codes.NO_GANG_VICTIMS, _no_gang_victims),
]

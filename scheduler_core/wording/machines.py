"""Machines that die or are drained, and containers that keep ending."""

from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.taints import NOT_READY, UNREACHABLE
from scheduler_core.wording.formatter import ReasonFormatter, wording
from scheduler_core.wording.phrases import counted, number

_TROUBLE = {NOT_READY: "is NotReady", UNREACHABLE: "is unreachable"}
_MOST_BUDGETS = 3


def _node_down(facts: codes.OfNode, fmt: ReasonFormatter) -> str:
    when = f"since {fmt.time(facts['since'])}" if facts["since"] > 0 else "from the start"
    return (
        f"Node {fmt.name(facts['node'])} has been down {when}: no kubelet starts, stops or reports its pods, "
        "so they keep the phase that they had."
    )


def _crash_loop(facts: codes.CrashLoop, fmt: ReasonFormatter) -> str:
    return (
        f"This is not a scheduling problem: its containers ended with exit code {facts['exitCode']} after "
        f"{counted(facts['restarts'], 'restart')}, and the kubelet starts them again at "
        f"{fmt.time(facts['until'])} (CrashLoopBackOff)."
    )


def _taint_evicted(facts: codes.TaintEvicted, fmt: ReasonFormatter) -> str:
    trouble = _TROUBLE.get(facts["taint"], f"is tainted {facts['taint']}:NoExecute")
    patience = facts["tolerated"]
    stance = f"tolerates that for only {format_duration(patience)}" if patience else "does not tolerate that"
    return f"Evicted because node {fmt.name(facts['node'])} {trouble}, and the pod {stance}."


def _held(pods: list[codes.HeldPod], fmt: ReasonFormatter) -> str:
    first, whom = pods[0], fmt.names([one["pod"] for one in pods])
    budgets = fmt.names(first["budgets"])
    if len(first["budgets"]) > 1:
        return f"The API server refuses to evict {whom}, as more than one PodDisruptionBudget applies: {budgets}."
    if not first["expected"]:
        grounds = "it has 0 expected pods, as happens when maxUnavailable or a percentage is set for a job's pods"
    else:
        grounds = f"it needs {counted(first['desired'], 'healthy pod')}, and has {number(first['healthy'])}"
    return f"PodDisruptionBudget {budgets} forbids evicting {whom}: {grounds}."


def _drain_waits(facts: codes.DrainWaits, fmt: ReasonFormatter) -> str:
    by_budgets: dict[tuple[str, ...], list[codes.HeldPod]] = {}
    for pod in facts["held"]:
        by_budgets.setdefault(tuple(pod["budgets"]), []).append(pod)
    told = [f"The drain of node {fmt.name(facts['node'])}, begun at {fmt.time(facts['since'])}, waits."]
    told += [_held(pods, fmt) for pods in list(by_budgets.values())[:_MOST_BUDGETS]]
    if facts["terminating"]:
        told.append(f"Still terminating: {fmt.names(facts['terminating'])}.")
    return fmt.followed_by(" ".join(told), fmt.causes)


def _node_drained(facts: codes.NodeDrained, fmt: ReasonFormatter) -> str:
    began, ended = fmt.time(facts["since"]), fmt.time(facts["ended"])
    when = f"at {began}" if began == ended else f"from {began} to {ended}"
    return fmt.followed_by(f"Node {fmt.name(facts['node'])} was drained {when}, and is still cordoned.", fmt.causes)


WORDINGS = [
    wording(codes.NODE_DOWN, _node_down),
    wording(codes.CRASH_LOOP, _crash_loop),
    wording(codes.TAINT_EVICTED, _taint_evicted),
    wording(codes.DRAINED, lambda facts, fmt: f"Evicted by the drain of node {fmt.name(facts['node'])}."),
    wording(codes.DRAIN_WAITS, _drain_waits),
    wording(codes.NODE_DRAINED, _node_drained),
]

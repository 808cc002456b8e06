"""What answers say of drains, of pods on a machine that is down, and of how an evicted pod is taken to stop."""

from collections.abc import Iterable, Iterator

from scheduler_core.analysis.targets import Subject
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.answers import Answer, Evidence
from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.reasons import Reason
from scheduler_core.model.taints import OUT_OF_SERVICE
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import listed, plain_name


def waiting_drains(allocations: Allocations) -> Iterator[Answer]:
    for node in allocations.state.records["node"].values():
        if codes.DRAIN_WAITS.matches(node.reason):
            yield about_drain(allocations, node, node.reason)


def about_drain(allocations: Allocations, node: Record, reason: Reason[codes.DrainWaits]) -> Answer:
    going = filter(None, map(allocations.state.find, reason.facts["terminating"]))
    text = " ".join([sentence(reason, allocations), *stuck_terminating(allocations, going)])
    return Answer(node.ref, node.state, False, text, reason, since=reason.facts["since"])


def stuck_terminating(allocations: Allocations, pods: Iterable[Record]) -> Iterator[str]:
    stuck = [pod for pod in dict.fromkeys(pods) if pod.state in TERMINATING and allocations.outage_at(pod)]
    if not stuck:
        return
    nodes = sorted({pod.data["node"] for pod in stuck if allocations.state.find(f"node/{pod.data['node']}")})
    names = listed([plain_name(pod.ref) for pod in stuck])
    if nodes:
        yield (
            f"No kubelet can confirm that {names} stopped, as {listed(nodes)} {'is' if len(nodes) == 1 else 'are'} "
            f"down. Such a pod stays Terminating until its node recovers, is deleted or is tainted {OUT_OF_SERVICE}, "
            "or until it is force-deleted."
        )
    else:
        yield f"The pod garbage collector removes {names} within a minute of the node's deletion."


def assumed_stop(state: State, subject: Subject) -> Iterator[Evidence]:
    """An evicted pod may have gone, so its job's other pods stand in for it."""
    templates = [state.template(pod) for pod in subject.pods]
    if not any(template.states_stop_time for template in templates):
        grace = f" of {format_duration(max(one.grace_period for one in templates))}" if templates else ""
        yield Evidence(
            "Here an evicted pod is assumed to stop at once. With `playground/stop-takes: grace-period` it takes "
            f"its whole grace period{grace}."
        )
    if not any(template.states_stop_exit_code for template in templates):
        yield Evidence(
            'It is assumed to stop cleanly. With `playground/stop-exit-code: "143"` it turns Failed first, '
            "which may trigger a PodFailed policy."
        )

"""Objects of a kind that a snapshot could not list."""

from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Cause
from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.manifests.reading.not_read import could_not_list
from scheduler_core.model.changes import CAUSE


def unlisted_causes(state: State, ref: str) -> tuple[Cause, ...]:
    """A queue that the run does have is in doubt too, as its share depends on the others."""
    kind = ref.partition("/")[0]
    if kind not in KINDS.keys() - WORKLOADS or (kind != "queue" and state.recall(ref)):
        return ()
    gap = could_not_list(KINDS[kind].resource)
    causes = (Cause(record.data["code"], record.data["text"]) for record in state.records.get(CAUSE, {}).values())
    return tuple(cause for cause in causes if cause.text.startswith(gap))

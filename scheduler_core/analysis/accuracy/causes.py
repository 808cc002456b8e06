"""Why a job's wait differs, as far as the history and the replays show it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from scheduler_core.analysis.accuracy.pairs import Pair
from scheduler_core.analysis.accuracy.results import CauseCode, DifferenceCause
from scheduler_core.model.durations import rough_duration
from scheduler_core.wording.phrases import amount, listed, short_ref

# What is said of all the jobs that have the cause.
MEANINGS: dict[CauseCode, str] = {
    "refused": "The replay refused them, which the cluster did not.",
    "in-gap": "Nothing was recorded for some of their time.",
    "node-gone": "They ran on nodes that the history does not have.",
    "chance": "The seed alone moves their waits by half of the difference or more, as Volcano breaks ties at random.",
    "evicted": "The replay evicted them, and they are measured to their last start.",
    "assumed-run-time": "In the replay they waited while jobs ran whose run time had to be assumed.",
    "other-jobs": "Other jobs held the room at their turn, on one side only: jobs had started in another order.",
    "edited": "The replay has other nodes, queues or another configuration than `import` wrote.",
    "unexplained": "What other jobs held at the time does not account for it. That leaves where their pods lay, and "
    "what a history can lack: deleted jobs, evictions, nodes that were down, and earlier queues and configurations.",
}


class _Side(NamedTuple):
    """When each job held its nodes."""

    began: np.ndarray
    ended: np.ndarray

    def running(self, moment: int) -> np.ndarray:
        held: np.ndarray = (self.began <= moment) & (moment < self.ended)
        return held


class Evidence:
    def __init__(self, pairs: Sequence[Pair], is_edited: bool) -> None:
        """Of all the jobs of the history, also those whose real wait is not known."""
        self._pairs, self._places = pairs, {pair.ref: index for index, pair in enumerate(pairs)}
        self._otherwise: CauseCode = "edited" if is_edited else "unexplained"
        never = pairs[0].until + 1
        real = [(_real_start(pair, never), pair.created + pair.real.until) for pair in pairs]
        self._real = _Side(*np.array(real).T)
        self._replays = [
            _Side(*np.array([[never if at is None else at for at in (j["firstStarted"], j["ended"])] for j in jobs]).T)
            for jobs in zip(*(pair.replays for pair in pairs), strict=True)
        ]
        self._assumed = np.array(["assumed-run-time" in pair.real.marks for pair in pairs])
        self._requests = cache(self._requests_of)

    def cause(self, pair: Pair) -> DifferenceCause:
        code, text = self._in_its_own_life(pair) or self._among_the_others(pair)
        return {"code": code, "text": text}

    def _in_its_own_life(self, pair: Pair) -> tuple[CauseCode, str] | None:
        job, real, simulated = pair.replays[pair.typical_seed], pair.real, pair.wait["simulated"]
        if job["refusal"]:
            return "refused", f"The replay refused it. {job['refusal']}"
        if "in-gap" in real.marks:
            return "in-gap", "Nothing was recorded for some of its time."
        if "node-gone" in real.marks and pair.difference > 0:
            return "node-gone", "It ran on a node that the history does not have."
        if 2 * (simulated["most"] - simulated["least"]) >= abs(pair.difference):
            least, most = (rough_duration(wait) for wait in (simulated["least"], simulated["most"]))
            return "chance", f"The seed alone moves its wait from {least} to {most}."
        if pair.difference > 0 and job["started"] != job["firstStarted"]:
            first = rough_duration((job["firstStarted"] or 0) - pair.created)
            return "evicted", f"The replay started it after {first}, and evicted the pods that it had then."
        return None

    def _among_the_others(self, pair: Pair) -> tuple[CauseCode, str]:
        """Looks at the moment when one side started it, and the other did not."""
        seed, is_late = pair.typical_seed, pair.difference > 0
        job, moment = pair.replays[seed], pair.created + min(pair.wait["real"], pair.waits[seed])
        resource = next((name for name, wanted in job["request"].items() if "/" in name and wanted), "cpu")
        requests = self._requests(resource)
        real, replay = (side.running(moment) & (requests > 0) for side in (self._real, self._replays[seed]))
        real[self._places[pair.ref]] = replay[self._places[pair.ref]] = False
        kept_it, let_it = (replay, real) if is_late else (real, replay)
        in_the_way = kept_it & ~let_it
        started = "it really started" if is_late else "the replay started it"
        opening = f"At {rough_duration(moment)}, when {started},"
        held_by = f" In the replay: {job['heldBy']}" if job["heldBy"] else ""
        if is_late and (guessed := in_the_way & self._assumed).any():
            text = f"{opening} the replay was running {self._named(guessed)}, whose run time is assumed."
            return "assumed-run-time", text + held_by
        # Where more was held on the side that started it, other jobs cannot have been what it lacked.
        if in_the_way.any() and requests[let_it].sum() < requests[kept_it].sum() + job["request"].get(resource, 0):
            where, other = ("replay", "cluster") if is_late else ("cluster", "replay")
            text = f"{opening} the {where} was running {self._named(in_the_way)}, and the {other} was not."
            return "other-jobs", text + held_by
        really, replayed = (amount(resource, float(requests[side].sum())) for side in (real, replay))
        held = f"other jobs held {really} on the cluster and {replayed} in the replay"
        unseen = " A dump would not show an earlier start." * (not is_late and "latest-start" in pair.real.marks)
        return self._otherwise, f"{opening} {held}, which does not account for it.{held_by}{unseen}"

    def _requests_of(self, resource: str) -> np.ndarray:
        return np.array([max(job["request"].get(resource, 0) for job in pair.replays) for pair in self._pairs])

    def _named(self, chosen: np.ndarray) -> str:
        indices = np.flatnonzero(chosen)
        return listed([short_ref(self._pairs[index].ref) for index in indices[:3]], len(indices))


def _real_start(pair: Pair, never: int) -> int:
    if pair.real.started is not None:
        return pair.created + pair.real.started
    return pair.created if "unknown-start" in pair.real.marks else never

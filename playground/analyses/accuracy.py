"""A history's simulated waits beside its real ones. Each seed is replayed by a worker of its own."""

from playground.analyses.models import Analysis, Kind
from playground.analyses.parts import Part, hand_out, results_of_parts
from playground.runs.computing import load_run
from playground.storage.packing import pack
from playground.storage.quota import charge
from playground.work.claims import Claim
from scheduler_core.analysis.accuracy.playing import replay_waits
from scheduler_core.analysis.accuracy.report import accuracy_of
from scheduler_core.analysis.accuracy.results import Replayed
from scheduler_core.analysis.progress import Progress


def replay_seed(part: Analysis, progress: Progress) -> Replayed:
    return replay_waits(load_run(part.run), part.question["seed"], lambda now: progress(0, 1, ""))


def advance(whole: Analysis, claim: Claim) -> None:
    if replays := results_of_parts(whole):
        with claim.interruptible():
            result = pack(accuracy_of(replays))
        claim.finish(packed_result=result, **charge(result))
    else:
        seeds = range(whole.run.seed, whole.run.seed + whole.question["seeds"])
        hand_out(whole, claim, Kind.REPLAY, (Part(whole.run, "", {"seed": seed}) for seed in seeds))

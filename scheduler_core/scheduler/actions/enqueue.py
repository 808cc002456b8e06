from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.accounts import Account
from scheduler_core.scheduler.actions.lines import Lines
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.plugin import Action, Plugin


class Enqueue(Action):
    """Lets Pending groups into their queues if the plugins expect room for their minResources."""

    name = "enqueue"

    def run(self, cycle: Cycle) -> None:
        lines = Lines(cycle, cycle.waiting.unqueued, lambda gate: gate[0].enqueue_room(gate[1], gate[2]))
        for queue in sorted(lines.by_queue, key=cycle.tiers.queue_key):
            while lines.by_queue[queue]:
                job = lines.take(queue)
                refusal = None if job.min_resources is None else cycle.tiers.refuse_enqueue(job)
                if refusal:
                    self._refuse(cycle, job, refusal)
                else:
                    self._admit(cycle, job)
                lines.had_turn(job)

    def _admit(self, cycle: Cycle, job: Job) -> None:
        for plugin in cycle.tiers.at["enqueued"]:
            plugin.enqueued(job)
        cycle.waiting.enqueue(job)
        cycle.reviewed[job] = None
        cycle.step("enqueue", job)

    def _refuse(self, cycle: Cycle, job: Job, refusal: Reason) -> None:
        cycle.step("refuse", job, refusal)
        if job in cycle.waiting.unqueued.awake:
            cycle.attempt(job).gate = refusal
            if not cycle.detailed and (gate := self._closed_gate(cycle, job)):
                cycle.waiting.unqueued.put_to_sleep(job, gate, job.min_asked[gate[2]], cycle.tiers.job_key(job))

    def _closed_gate(self, cycle: Cycle, job: Job) -> tuple[Plugin, Account, str] | None:
        """A later tier may not get to vote, and a vote that reserves something has to be cast though the job fails."""
        for plugin in cycle.tiers.by_tier["enqueue_vote"][0]:
            rooms = {name: plugin.enqueue_room(job.queue, name) for name in job.min_asked}
            short = [(room / job.min_asked[name], name) for name, room in rooms.items() if room < job.min_asked[name]]
            if short:
                return plugin, job.queue, min(short)[1]
            if plugin.reserves_on_vote:
                break
        return None

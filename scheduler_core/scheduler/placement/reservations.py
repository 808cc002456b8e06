"""The volumes that placed tasks have been promised, until the binder has bound them or the task is rolled back."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from scheduler_core.model.volumes import Claim, Volume
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import EVICTED, FAILED, SUCCEEDED
from scheduler_core.scheduler.cache.view import LedgerView


class _Promise(NamedTuple):
    task: Task
    node: str
    volume: Volume | None  # None for one that is to be provisioned there


class Reservations:
    def __init__(self, ledger: LedgerView) -> None:
        self._ledger = ledger
        self._promises: dict[Claim, _Promise] = {}
        self._users: defaultdict[str, dict[Task, None]] = defaultdict(dict)  # by claim: those that hold a node

    def moved(self, task: Task) -> None:
        keys, holds_node = task.pod.claims, task.node and task.status not in (EVICTED, SUCCEEDED, FAILED)
        was_placed = task in self._users[keys[0]]
        for key in keys:
            if holds_node:
                self._users[key][task] = None
            else:
                self._users[key].pop(task, None)
        if was_placed and not holds_node and self._promises:
            self._promises = {claim: one for claim, one in self._promises.items() if one.task is not task}
        elif holds_node and not was_placed and not task.pod.template.node_name:
            self._promise(task)

    def users_of(self, claim: Claim) -> Iterable[Task]:
        """But for those that a search for victims has hidden."""
        return (task for task in self._users.get(claim.key, ()) if task.footprint[2])

    def selected_node(self, claim: Claim) -> str | None:
        promise = self._promises.get(claim)
        return promise.node if promise and not promise.volume else claim.selected_node

    def candidates(self, claim: Claim) -> list[Volume]:
        if (promise := self._promises.get(claim)) and promise.volume:
            return [promise.volume]
        taken = self._taken()
        return [volume for volume in self._ledger.storage.candidates(claim) if volume not in taken]

    def _taken(self) -> set[Volume]:
        self._promises = {claim: one for claim, one in self._promises.items() if claim.state == "Pending"}
        return {promise.volume for promise in self._promises.values() if promise.volume}

    def _promise(self, task: Task) -> None:
        storage, nodes = self._ledger.storage, self._ledger.nodes
        claims = filter(None, map(storage.claims.get, task.pod.claims))
        waiting = [claim for claim in claims if storage.waits_for_consumer(claim) and claim not in self._promises]
        if waiting and task.node in nodes.index:
            node = nodes.objects[nodes.index[task.node]]
            for claim, volume in storage.on_node(waiting, node, self._taken()).items():
                self._promises[claim] = _Promise(task, node.name, volume)

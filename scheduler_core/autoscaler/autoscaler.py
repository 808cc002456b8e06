"""The autoscaler's loop. Of its scans, only those are played that follow a change or that a timer is due at."""

from collections import defaultdict
from functools import partial

from scheduler_core.autoscaler.clock import SCAN_INTERVAL, ScanClock, scan_at_or_after
from scheduler_core.autoscaler.estimation import Option
from scheduler_core.autoscaler.pods import is_expendable, is_part_of_node
from scheduler_core.autoscaler.pools import NodePool
from scheduler_core.autoscaler.removal import Removals
from scheduler_core.autoscaler.scale_down import ScaleDown
from scheduler_core.autoscaler.scale_up import ScaleUpPlan, job_ref
from scheduler_core.autoscaler.snapshot import Snapshot
from scheduler_core.autoscaler.verdicts import AUTOSCALER, Verdicts
from scheduler_core.controllers.control_plane import ControlPlane
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.pools import pool_bounds


class Autoscaler:
    def __init__(self, plane: ControlPlane, scenario: Scenario) -> None:
        self._plane, self._cluster = plane, plane.server.cluster
        self._node_names = frozenset(one.name for one in scenario.manifests if one.kind == "node")
        self._pools: list[NodePool] = []
        self._snapshot, self._verdicts = Snapshot(self._cluster), Verdicts(self._cluster)
        self._scale_down = ScaleDown(self._cluster, self._pools, Removals(self._cluster))
        self.next_scan: int | None = None
        self._last_scan = -SCAN_INTERVAL
        self._may_act = False
        for pool in scenario.pools:
            self._cluster.agenda.at(pool.at, partial(self._declare, pool))

    def notice_change(self) -> None:
        if self._pools:
            due = self._scan_from(max(self._cluster.now, self._last_scan + 1))
            self.next_scan = due if self.next_scan is None else min(due, self.next_scan)

    def prepare(self) -> bool:
        """Call before the cycle that a scan follows. Says whether that must bring all pods' conditions up to date."""
        can_grow = any(pool.headroom or pool.booting for pool in self._pools)
        self._may_act = can_grow or self._scale_down.has_candidates(self._bound(), ScanClock(self._cluster.now))
        return self._may_act and any(not pod.node for pod in self._cluster.pods.values())

    def scan(self) -> None:
        clock = ScanClock(self._cluster.now)
        for pool in self._pools:
            if pool.size < pool.bounds.least:
                pool.grow(pool.bounds.least - pool.size)
        pods, verdicts, paused = self._bound(), {}, False
        if waiting := self._waiting() if self._may_act else []:
            plan = self._plan(pods, waiting, clock)
            if option := plan.choice:
                self._scale_up(option)
                plan = self._plan(pods, waiting, clock)
                clock.wait_for(clock.now + SCAN_INTERVAL)
            verdicts, paused = plan.verdicts(), plan.waits_for_more_pods
            for pod in waiting:
                if node := self._snapshot.tasks[pod].node:
                    pods[node].append(pod)
        has_candidates = self._scale_down.has_candidates(pods, clock)
        if has_candidates and not waiting:
            self._take_snapshot(pods, [])
        verdicts |= self._scale_down.review(pods, self._snapshot if has_candidates else None, clock)
        if not paused:
            self._scale_down.remove_unneeded(pods, clock)
        self._verdicts.replace(verdicts)
        self._last_scan = clock.now
        self.next_scan = None if clock.awaited is None else self._scan_from(clock.awaited)

    def _scan_from(self, moment: int) -> int:
        """Each scan follows one of Volcano's cycles, whose conditions it reads."""
        period = self._cluster.flags.period
        return -(-scan_at_or_after(moment) // period) * period

    def _declare(self, manifest: Manifest) -> None:
        pool = next((pool for pool in self._pools if pool.name == manifest.name), None)
        bounds = pool_bounds(manifest.body["metadata"]["annotations"])
        if bounds and self._plane.accepts(manifest):
            if pool is None:
                self._pools.append(pool := NodePool(self._plane.server, manifest.name, self._node_names))
            pool.read(manifest.body, bounds)
            pool.report()
            self.notice_change()

    def _bound(self) -> defaultdict[str, list[Pod]]:
        pods = defaultdict(list)
        for pod in self._cluster.pods.values():
            if pod.node and pod.phase not in ENDED and not is_expendable(pod):
                pods[pod.node].append(pod)
        return pods

    def _waiting(self) -> list[Pod]:
        """Those that their scheduler has judged."""
        unbound = (pod for pod in self._cluster.pods.values() if not pod.node and pod.phase not in ENDED)
        return [pod for pod in unbound if pod.scheduled_reason and not is_part_of_node(pod)]

    def _take_snapshot(self, bound: dict[str, list[Pod]], waiting: list[Pod]) -> None:
        seats: dict[Pod, str | None] = {pod: node for node, pods in bound.items() for pod in pods}
        self._snapshot.reset(self._cluster.nodes.values(), seats | dict.fromkeys(waiting))
        for pool in self._pools:
            for name in pool.booting:
                self._snapshot.add_node(pool.node(name))

    def _plan(self, bound: dict[str, list[Pod]], waiting: list[Pod], clock: ScanClock) -> ScaleUpPlan:
        self._take_snapshot(bound, waiting)
        return ScaleUpPlan(self._snapshot, self._pools, waiting, clock)

    def _scale_up(self, option: Option) -> None:
        pool = option.pool
        growth = f"{pool.name} {pool.size}->{pool.size + option.nodes} (max: {pool.bounds.greatest})"
        message = f"pod triggered scale-up: [{{{growth}}}]"
        for pod in option.pods:
            self._cluster.event(pod, "Normal", "TriggeredScaleUp", message, AUTOSCALER)
        for ref in dict.fromkeys(map(job_ref, option.pods)):
            self._verdicts.triggered(ref, {"pool": pool.name, "nodes": option.nodes, "at": self._cluster.now})
        pool.grow(option.nodes)
        self._scale_down.note_scale_up()

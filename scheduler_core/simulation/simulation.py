"""A run: a pure function of scenario, release, switches and seed, put out instant by instant."""

import copy
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Self

from scheduler_core.controllers.control_plane import ControlPlane
from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.model.changes import Change
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.dumped import AT_ONCE
from scheduler_core.model.payloads import ObjectData
from scheduler_core.model.problems import Problem
from scheduler_core.model.ties import Ties
from scheduler_core.releases import resolve_release
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.framework.trace import Trace
from scheduler_core.scheduler.kube.scheduler import KubeScheduler
from scheduler_core.scheduler.reporting.detail import DETAIL_BUDGET
from scheduler_core.scheduler.scheduler import Scheduler
from scheduler_core.scheduler.shortcuts.all import AllShortcuts
from scheduler_core.simulation.blame import blamed
from scheduler_core.simulation.causes import CauseLog, disagreement, dump_alone, may_disagree, overtaking
from scheduler_core.simulation.horizon import Ending, Horizon, Outcome
from scheduler_core.simulation.loading import configured

if TYPE_CHECKING:
    from scheduler_core.autoscaler.autoscaler import Autoscaler

__all__ = ["Outcome", "Simulation"]

_ROUNDS_AT_ONCE = 50


def _autoscaler(plane: ControlPlane, scenario: Scenario) -> "Autoscaler":
    from scheduler_core.autoscaler.autoscaler import Autoscaler  # few runs have one

    return Autoscaler(plane, scenario)


class Simulation:
    """`plain` takes no short cut, and makes the same decisions. At `explain_at`, reasons have all their evidence."""

    def __init__(
        self,
        scenario: Scenario,
        plain: bool = False,
        explain_at: Iterable[int] = (),
        *,
        detail_budget: int = DETAIL_BUDGET,
        shortcuts: type[Shortcuts] = AllShortcuts,
        ties: Ties | None = None,
    ) -> None:
        settings = scenario.settings
        self.release = resolve_release(settings.volcano, settings.behaviour)
        self.cluster = Cluster(self.release, ties or Ties(settings.seed or 0, scenario.draws), scenario.flags)
        self.outcome: Outcome | None = None
        self.traces: dict[int, Trace] = {}  # a cycle whose time is a key here is traced into it
        code = configured(scenario)
        if plain or (code.without_promise and shortcuts.skips_idle_cycles):
            shortcuts = Shortcuts
        self.scheduler = Scheduler(self.cluster, scenario.now, shortcuts, detail_budget, settings.packages)
        self._every_cycle = not self.scheduler.shortcuts.skips_idle_cycles
        self._plane = ControlPlane(self.cluster, scenario)
        self._kube_scheduler = KubeScheduler(self.cluster)
        self._autoscaler = _autoscaler(self._plane, scenario) if scenario.pools else None
        self._horizon = Horizon(self.cluster)
        self._causes = CauseLog(self.cluster, scenario)
        self._may_disagree = may_disagree(scenario)
        self._next_cycle = 0
        self.follow(scenario, scenario.manifests, scenario.steps, explain_at)

    def follow(
        self, scenario: Scenario, manifests: Iterable[Manifest], steps: Iterable[Step], explain_at: Iterable[int]
    ) -> None:
        """Takes those of a scenario's manifests and steps that are yet to come. A Checkpoint knows when it may."""
        self.scenario, self._manifests, self._steps = scenario, deque(manifests), deque(steps)
        self._explain_at = deque(sorted(set(map(scenario.flags.last_cycle, explain_at))))
        self._wanted_until = max((expectation.at for expectation in scenario.expectations), default=0)

    @property
    def now(self) -> int:
        return self.cluster.now

    @property
    def problems(self) -> list[Problem]:
        assumed = self.scenario.settings.assume
        return [*self.scenario.problems, *(problem.given(assumed) for problem in self.cluster.problems)]

    @property
    def eviction_loop(self) -> str:
        """What to tell whoever stops it in one; otherwise empty."""
        return self._horizon.eviction_loop

    def copy(self) -> Self:
        """One that goes on from here by itself, as this one would."""
        shared = {id(item): item for item in (self.scenario, *self.scenario.manifests)}
        return copy.deepcopy(self, shared)

    def advance(self, until: int | None = None) -> Iterator[list[Change]]:
        """The changes of each instant, up to and including `until` or to the run's end. May be called again.

        Raises PluginError.
        """
        try:
            yield from self._advance(until)
        except MemoryError:
            raise
        except Exception as error:
            if found := blamed(error, configured(self.scenario), self.now):
                raise found from error
            raise

    def _advance(self, until: int | None) -> Iterator[list[Change]]:
        end = self.scenario.settings.until
        while not self.outcome:
            moment = self._next_moment(max(until or 0, end or 0, self._wanted_until))
            if self._every_cycle and end is not None and self._next_cycle <= end:
                moment = self._next_cycle if moment is None else min(moment, self._next_cycle)
            if moment is None:
                self._finish("settled", self.now if end is None else end)
            elif end is not None and moment > end and (until is None or until >= end):
                self._finish("until", end)
            elif until is not None and moment > until:
                return
            elif until is None and (ending := self._has_gone_on_too_long(moment)):
                self._finish(ending, self.now)
            else:
                self._play(min(moment, self._next_cycle) if self._every_cycle else moment)
            self._causes.write()
            if changes := self.cluster.log.take():
                yield changes

    def _finish(self, ending: Ending, at: int) -> None:
        """A run ends with exact reasons. Where the last cycle was some time ago, another like it changes nothing."""
        if self.scheduler.owes_detail and not self.scheduler.has_work:
            self.cluster.now = at
            self.scheduler.run_cycle(explain=True)
        self.outcome = self._horizon.outcome(ending, at)

    def _next_moment(self, wanted_until: int) -> int | None:
        """The clock skips to the next thing that can happen."""
        moments = [inputs[0].at for inputs in (self._manifests, self._steps) if inputs]
        if self._explain_at:
            moments.append(self._explain_at[0])
        if self.scheduler.has_work or self._kube_scheduler.has_work:
            moments.append(self._next_cycle)
        if self._autoscaler and self._autoscaler.next_scan is not None:
            moments.append(self._autoscaler.next_scan)
        agenda = self.cluster.agenda
        timer = agenda.next_moment()
        if timer is not None and (moments or timer <= wanted_until or agenda.keeps_run_going()):
            moments.append(timer)
        return min(moments, default=None)

    def _has_gone_on_too_long(self, moment: int) -> Ending | None:
        if self._manifests or self._steps or self._explain_at or moment <= self._wanted_until:
            return None
        has_until = self.scenario.settings.until is not None
        if moment > self.scenario.limits.until:
            return "horizon"
        return self._horizon.reached(has_until, len(self.scenario.manifests))

    def _settle(self) -> None:
        """kube-scheduler takes no time either. Pods that keep coming and ending at once go on a second later."""
        self._plane.settle()
        rounds = 0
        while self._kube_scheduler.has_work and rounds < _ROUNDS_AT_ONCE:
            self._kube_scheduler.run()
            self._plane.settle()
            rounds += 1

    def _tell_autoscaler(self, had_input: bool) -> None:
        if self._autoscaler and (had_input or self.scheduler.ledger.changed_at == self.now):
            self._autoscaler.notice_change()

    def _play(self, moment: int) -> None:
        cluster, plane, manifests, steps = self.cluster, self._plane, self._manifests, self._steps
        cluster.now = moment
        had_input = bool((manifests and manifests[0].at <= moment) or (steps and steps[0].at <= moment))
        self._settle()
        while manifests and manifests[0].at <= moment:
            plane.apply(manifests.popleft())
        if had_input:
            self._settle()
        while steps and steps[0].at <= moment:
            plane.take(steps.popleft())
            self._settle()
        had_work, evictions = self.scheduler.has_work, []
        explain = bool(self._explain_at) and self._explain_at[0] == moment
        if explain:
            self._explain_at.popleft()
        period = cluster.flags.period
        self._tell_autoscaler(had_input)
        autoscaler = self._autoscaler if self._autoscaler and self._autoscaler.next_scan == moment else None
        if autoscaler and autoscaler.prepare():
            explain = True
        if moment % period == 0 and moment >= self._next_cycle and (had_work or explain or self._every_cycle):
            end = self.scenario.settings.until
            is_last = end is not None and end - moment < period
            evictions = self.scheduler.run_cycle(explain or is_last, self.traces.get(moment))
            self._settle()
        if autoscaler:
            autoscaler.scan()
            self._settle()
        self._tell_autoscaler(had_input)
        self._next_cycle = (moment // period + 1) * period
        self._horizon.note_instant(had_input, had_work, evictions)
        if self._may_disagree and moment <= AT_ONCE:
            self._compare_with_dump()

    def _compare_with_dump(self) -> None:
        """A job that the cluster keeps waiting, and that starts here with nothing changed, is not understood."""
        parts = overtaking(self.cluster)
        if parts and (unchanged := self._overtaking_unchanged) is not None:
            for part in parts:
                if part.ref not in unchanged:
                    self.cluster.report(part, ObjectData(freedByInput=True))
            parts = [part for part in parts if part.ref in unchanged]
        for part in parts:
            self.cluster.doubt(disagreement(part))

    @cached_property
    def _overtaking_unchanged(self) -> set[str] | None:
        if (scenario := dump_alone(self.scenario)) is None:
            return None
        alone = Simulation(scenario)
        deque(alone.advance(AT_ONCE), maxlen=0)
        return {part.ref for part in overtaking(alone.cluster)}

"""Follows all that a history needs of a cluster, and says how that goes."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from playground.cli.kubectl import Kubectl
from playground.cli.output import tell
from playground.cli.watching.api import Source
from playground.cli.watching.follower import Follower
from playground.cli.watching.journal import Journal
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.entries import CONF_NAME, CONF_NAMESPACE
from scheduler_core.traces.watched.scheduler import mounted_config_maps
from scheduler_core.wording.phrases import listed

# The rest only make jobs or pods, which are followed themselves, or take no part in a replay.
_NOT_FOLLOWED = ("configmap", "service", "event", "cronjob", "cronvcjob", "jobflow", "jobtemplate")
FOLLOWED = [kind for kind in KINDS.values() if kind.name not in _NOT_FOLLOWED]
_PODS = Source(KINDS["pod"], "v1")
_TICK_SECONDS = 0.5


class Cluster:
    def __init__(self, kubectl: Kubectl, versions: dict[str, str], journal: Journal) -> None:
        self._kubectl, self._versions, self._journal = kubectl, versions, journal
        self._followers: dict[Source, Follower] = {}
        self._said_lost: set[str] | None = None

    def follow(self, should_stop: Callable[[], bool]) -> None:
        try:
            self._start(_PODS)
            for kind in FOLLOWED:
                if kind.resource in self._versions and kind != _PODS.kind:
                    self._start(Source(kind, self._versions[kind.resource]))
            while not should_stop():
                time.sleep(_TICK_SECONDS)
                for follower in self._followers.values():
                    if follower.error:
                        raise follower.error
                self._follow_the_configuration()
                self._journal.tick()
                self._report()
        finally:
            self._stop(list(self._followers))

    def _follow_the_configuration(self) -> None:
        """Only the ConfigMaps that the scheduler mounts, or else the usual one: others may hold secrets."""
        pods = self._followers[_PODS]
        followed = {source for source in self._followers if source.name}
        places = {place for pod in pods.schedulers.values() for place in mounted_config_maps(pod)}
        if not pods.has_listed or (followed and not places):
            return
        wanted = {Source(KINDS["configmap"], "v1", *place) for place in places or [(CONF_NAMESPACE, CONF_NAME)]}
        for source in wanted - followed:
            self._start(source)
        self._stop(list(followed - wanted))
        for source in followed - wanted:
            self._journal.dropped(str(source))

    def _start(self, source: Source) -> None:
        self._followers[source] = Follower(self._kubectl, source, self._journal, self._followers.get(_PODS))
        self._followers[source].start()

    def _stop(self, sources: list[Source]) -> None:
        for source in sources:
            self._followers[source].stop()
        for source in sources:
            self._followers.pop(source).join(5)  # a login helper of kubectl's may still hold its output open

    def _report(self) -> None:
        followers = self._followers.values()
        if not all(one.has_listed or one.is_lost for one in followers):
            return
        lost = {one.name for one in followers if one.is_lost}
        if self._said_lost is None:
            _log(f"following {listed([one.name for one in followers if one.has_listed], most=len(followers))}")
        if newly := lost - (self._said_lost or set()):
            _log(f"warning: cannot follow {listed(sorted(newly))}; the files mark it, and this keeps trying")
        if again := (self._said_lost or set()) - lost:
            _log(f"following {listed(sorted(again))} again")
        self._said_lost = lost


def _log(text: str) -> None:
    tell(f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {text}")

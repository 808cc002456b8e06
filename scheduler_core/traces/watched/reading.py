"""The files of `watch` as a history."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from scheduler_core.manifests.reading.installation import program_of, scheduler_tag
from scheduler_core.manifests.reading.reader import collector_paused, read_scenario
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.releases import DEFAULT_RELEASE
from scheduler_core.traces.dumps.cluster import ALWAYS
from scheduler_core.traces.dumps.reading import setting_of
from scheduler_core.traces.history import History, Version
from scheduler_core.traces.lives.jobs import jobs_of
from scheduler_core.traces.lives.life import Life, uid_of
from scheduler_core.traces.lives.nodes import note_of_removed
from scheduler_core.traces.watched import lines
from scheduler_core.traces.watched.coverage import Coverage
from scheduler_core.traces.watched.files import Files
from scheduler_core.traces.watched.objects import Objects
from scheduler_core.wording.phrases import counted, listed


def read_watched(paths: Sequence[Path], release: str | None = None) -> History:
    """`release` replaces the one that the scheduler's image shows. Raises InputError."""
    files, fold = Files(paths), _Fold()
    with collector_paused():
        for line in files:
            try:
                fold.take(line)
            except _AnotherClusterError:
                raise files.error("this is of another cluster than the files before it") from None
            except (LookupError, TypeError, AttributeError, ValueError):
                raise files.error("`watch` did not write this line") from None
    coverage, objects = fold.coverage, fold.objects
    if coverage.began is None:
        raise InputError([*files.problems, Problem("error", "empty", "these files end before the pods were listed")])
    notes = [*files.problems, *coverage.notes(), *_notes(objects, coverage)]
    installation = _installation(list(objects.lives.values()), release)
    found = jobs_of(objects.lives.values(), installation.flags.scheduler_names, coverage.began, coverage.ended)
    if found.stand_ins:
        message = f"the owners of {counted(found.stand_ins, 'job')} are not simulated"
        notes.append(Problem("note", "assumed-owner", f"{message}; each is replayed as a Volcano Job of its pods"))
    history = History(
        "Jobs from `watch`",
        coverage.began,
        max(coverage.began, coverage.ended),
        found.jobs,
        [*objects.versions, *(Version(ALWAYS, body) for body in found.volumes)],
        found.other_pods,
        coverage.gaps,
        [*notes, *found.notes],
    )
    history = replace(setting_of(installation, history), context=fold.context, unlisted=coverage.unlisted)
    if objects.has_configuration or "configmaps" in coverage.unlisted:
        return history
    assumed = Problem("warning", "missing", "the scheduler's ConfigMap was not found, so the default one is assumed")
    not_read = [*history.not_read, "the scheduler's configuration"]
    return replace(history, notes=[*history.notes, assumed], not_read=not_read)


class _AnotherClusterError(Exception):
    pass


class _Fold:
    def __init__(self) -> None:
        self.coverage, self.objects, self.context = Coverage(), Objects(), ""
        self._present: defaultdict[str, set[str]] = defaultdict(set)  # the uids of each source
        self._unconfirmed: set[str] = set()  # those that the listing under way has yet to show
        self._cluster = ""

    def take(self, line: lines.Line) -> None:
        match line:
            case lines.Opened():
                self.context = line.context
            case lines.Listing():
                self._unconfirmed = set(self._present[line.source])
            case lines.Seen(source=source, object=body):
                self._require_one_cluster(body)
                self._unconfirmed.discard(uid_of(body))
                self._present[source].add(uid_of(body))
                self.objects.see(body, line.at, source not in self.coverage.listed)
            case lines.Deleted():
                self._present[line.source].discard(line.uid)
                self.objects.delete(line.uid, line.at)
            case lines.Dropped():
                for uid in self._present.pop(line.source, ()):
                    self.objects.delete(uid, line.at)
            case lines.Listed():
                unseen = ((self.coverage.unheard_since(line.source) or line.at) + line.at) // 2
                for uid in sorted(self._unconfirmed):
                    self.objects.delete(uid, unseen)
                self._present[line.source] -= self._unconfirmed
        self.coverage.take(line)

    def _require_one_cluster(self, body: Body) -> None:
        if (body["kind"], body["metadata"]["name"]) == ("Namespace", "kube-system"):  # it lasts as long as its cluster
            if self._cluster not in ("", uid_of(body)):
                raise _AnotherClusterError
            self._cluster = uid_of(body)


def _images(life: Life) -> list[object]:
    return [one.get("image") for one in dig(life.body, "spec", "containers") or ()]


def _installation(lives: Sequence[Life], release: str | None) -> Scenario:
    """The newest pod of each of Volcano's programs."""
    by_age = sorted(lives, key=lambda life: (life.deleted is None, life.created))
    newest = {program: life.body for life in by_age for image in _images(life) if (program := program_of(image))}
    pods = [body | {"spec": {"containers": body["spec"]["containers"]}} for body in newest.values()]
    scenario = read_scenario(
        [SourceFile("volcano", dump_scenario([*pods, {"actions": "allocate"}]))], Settings(release)
    )
    about_volcano = [
        replace(one, origin=None) for one in scenario.problems if "release" in one.code or "flag" in one.code
    ]
    if errors := [one for one in about_volcano if one.severity == "error"]:
        raise InputError(errors)
    if not newest and not release:
        message = f"no pod shows Volcano's release, so {DEFAULT_RELEASE} is assumed; --volcano sets it"
        about_volcano.append(Problem("note", "assumed-release", message))
    return replace(scenario, problems=tuple(about_volcano))


def _notes(objects: Objects, coverage: Coverage) -> Iterator[Problem]:
    if scaled := sorted(objects.average_replicas(coverage.ended)):
        message = f"the replicas of {listed(scaled)} changed; each is replayed with its mean number"
        yield Problem("note", "assumed-replicas", message)
    tags = [tag for life in objects.lives.values() for image in _images(life) if (tag := scheduler_tag(image))]
    if len(releases := list(dict.fromkeys(tags))) > 1:
        yield Problem(
            "warning", "changed-release", f"the scheduler ran as {listed(releases)}; a replay has one release"
        )
    if closed := sorted({one["metadata"]["name"] for _, one, _ in objects.versions if _is_a_closed_queue(one)}):
        yield Problem("warning", "missing", f"the replay leaves open the queues that were closed: {listed(closed)}")
    yield from note_of_removed(objects.versions)


def _is_a_closed_queue(body: Body) -> bool:
    return body["kind"] == "Queue" and dig(body, "status", "state") in ("Closed", "Closing")

"""A run sees what a link of it would hold, and decides as if nothing were blanked."""

from types import SimpleNamespace

import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings
from scheduler_core.scheduler import registry
from scheduler_core.scheduler.plugin import Plugin
from scheduler_core.sharing.bodies import without_unread
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.outcome import as_file


@pytest.fixture(params=["local", "link"])
def state_of(request):
    def run(*documents):
        files = [as_file([make.node("n"), *documents])]
        return simulate(
            load(blank_secrets(files)[0] if request.param == "link" else files, Settings(until=20_000))
        ).state()

    return run


def with_env(template, value):
    template["spec"]["containers"][0]["env"] = [{"name": "A", "value": value}]
    return template


def deployment(value, at=0):
    template = with_env(make.template(labels={"app": "a"}, restartPolicy="Always"), value)
    spec = {"selector": {"matchLabels": {"app": "a"}}, "template": template}
    return make.manifest("apps/v1", "Deployment", "a", at, spec=spec)


def vcjob(value, at=0, uid=None):
    job = make.job("a", at=at)
    with_env(job["spec"]["tasks"][0]["template"], value)
    job["metadata"] |= {"uid": uid} if uid else {}
    return job


@pytest.mark.parametrize(("values", "replica_sets"), [("aa", 1), ("ab", 2), ("aba", 2), ("abc", 3)])
def test_a_new_environment_value_still_rolls_a_deployment_out(state_of, values, replica_sets):
    state = state_of(*(deployment(value, 5 * index) for index, value in enumerate(values)))
    assert len(state.records["replicaset"]) == replica_sets


def test_so_does_a_patch_of_an_annotation(state_of):
    restart = {"spec": {"template": {"metadata": {"annotations": {"kubectl.kubernetes.io/restartedAt": "now"}}}}}
    state = state_of(deployment("a"), make.steps({"at": "5s", "patch": "deployment/a", "with": restart}))
    assert len(state.records["replicaset"]) == 2


@pytest.mark.parametrize(("dumped", "refused"), [("a", False), ("b", True), ("", False)])
def test_a_job_refuses_a_new_value_but_not_the_one_that_was_blanked(state_of, dumped, refused):
    assert bool(state_of(vcjob(dumped, uid="u"), vcjob("a", at=5)).refusals) == refused


class Curious(Plugin):
    name = "curious"
    ANNOTATIONS = ("example.com/price",)
    FIELDS = ("pod.spec.serviceAccountName", "pod.spec.securityContext.runAsUser")
    seen = []

    def filter(self, task):
        self.seen.append(task.pod)
        return ()


def test_a_plugin_sees_what_it_declares_and_nothing_else(state_of, monkeypatch):
    seen = Curious.seen = []
    monkeypatch.setattr(registry, "installed_plugins", lambda: {"curious": SimpleNamespace(load=lambda: Curious)})
    job = make.job(
        "a",
        annotations={"example.com/price": "5", "example.com/owner": "b"},
        serviceAccountName="c",
        securityContext={"runAsUser": 7, "windowsOptions": {"gmsaCredentialSpec": "d"}},
        hostname="e",
    )
    state_of(make.conf("allocate", ["gang", "predicates", "curious"]), job)
    annotations, spec = seen[0].annotations, seen[0].body["spec"]
    assert (annotations["example.com/price"], annotations["example.com/owner"]) == ("5", "")
    assert (spec["serviceAccountName"], spec["hostname"]) == ("c", "")
    assert spec["securityContext"] == {"runAsUser": 7, "windowsOptions": {}}


def test_unread_fields_can_be_dropped_whole():
    pod = make.pod("p", annotations={"example.com/a": "b"})
    plain = make.pod("p")
    assert without_unread(with_env(pod, "a"))["spec"] == plain["spec"]
    assert without_unread(pod)["metadata"]["annotations"] == {}
    assert pod["spec"]["containers"][0]["env"]

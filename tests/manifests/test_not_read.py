"""Nothing is said not to affect scheduling unless that is known."""

import pytest

from scheduler_core.manifests.reading.not_read import not_read_document
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.model.problems import NOT_READ
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.outcome import as_file


def other(api_version, kind, name="a", **fields):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}


def codes(*documents):
    """The same on the command line and in a link."""
    file = as_file(documents)
    plain, blanked = (
        [one.code for one in read_scenario(files).problems] for files in ([file], blank_secrets([file])[0])
    )
    assert plain == blanked
    return plain


@pytest.mark.parametrize(
    "document",
    [
        other("argoproj.io/v1alpha1", "Workflow", spec={"templates": [{"resource": {"manifest": "kind: Job"}}]}),
        other("kueue.x-k8s.io/v1beta1", "ClusterQueue"),
        other("helm.toolkit.fluxcd.io/v2", "HelmRelease", spec={"chart": {"spec": {"chart": "gpu-operator"}}}),
        other("argoproj.io/v1alpha1", "Application", spec={"source": {"path": "teams"}}),
        other("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"),
        other("kyverno.io/v1", "ClusterPolicy"),
        other("autoscaling/v2", "HorizontalPodAutoscaler"),
        other("example.com/v1", "Secret"),
        other("resource.k8s.io/v1", "DeviceClass", spec={"extendedResourceName": "nvidia.com/gpu"}),
        other("v1", "ConfigMap", "time-slicing-config"),
        other("v1", "ConfigMap", data={"volcano-admission.conf": "resourceGroups:\n- resourceGroup: a\n"}),
    ],
)
def test_what_may_affect_scheduling_is_not_understood(document):
    assert codes(document) == ["not-understood"]


@pytest.mark.parametrize(
    "document",
    [
        other("rbac.authorization.k8s.io/v1", "ClusterRole"),
        other("monitoring.coreos.com/v1", "ServiceMonitor"),
        other(
            "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "volcano-admission-service-jobs-mutate"
        ),
        other("v1", "ConfigMap", data={"volcano-admission.conf": "#resourceGroups:\n"}),
    ],
)
def test_what_is_known_to_be_harmless_is_a_note(document):
    assert codes(document) == ["ignored-kinds"]


def test_many_kinds_make_a_bounded_list_that_counts_them_all():
    problems = read_scenario([as_file([other("x.io/v1", f"Kind{number}") for number in range(150)])]).problems
    assert (len(problems), problems[-1].message) == (101, "this is not read either (and in 49 more places)")


def test_masking_keeps_the_gaps_and_not_their_names():
    gaps = [not_read_document("Unlisted", "queues.scheduling.volcano.sh"), not_read_document("Subfolder", "acme")]
    masked = mask_scenario(load([as_file([make.node("a"), *gaps, other("acme.io/v1", "AcmePolicy", "acme")])])).file
    scenario = load([masked])
    assert "acme" not in masked.text.lower()
    assert {one.code for one in scenario.problems} & NOT_READ == {"snapshot-gap", "not-read", "not-understood"}
    assert scenario.unlisted_kinds == {"queue"}

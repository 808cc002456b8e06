"""What the recorder reads in a scenario, and the facts that it draws from objects."""

import pytest
import yaml

from conformance.corpus import Scenario
from conformance.facts import DETAILS, extract

NODE = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}}


@pytest.fixture
def scenario(tmp_path):
    def write(*documents, labels=None, **spec):
        head = {"kind": "Scenario", "metadata": {"labels": labels or {}}, "spec": {"until": "10s", **spec}}
        (path := tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml").write_text(yaml.safe_dump_all([head, *documents]))
        return Scenario(path)

    return write


def workload(api_version="apps/v1", kind="Deployment", container=None, **pod):
    template = {"spec": {"containers": [container or {"image": "app"}], **pod}}
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": "x"}, "spec": {"template": template}}


def test_helm_gives_the_name_to_all_three_programs_and_a_deployment_its_flags_to_its_own(scenario):
    arguments = ["-v=3", "--node-selector", "pool:batch", "--default-queue=main"]
    deployment = workload(container={"image": "volcanosh/vc-scheduler:v1.15.1", "args": arguments})
    read = scenario(
        {"custom": {"scheduler_name": "batch", "scheduler_config_override": "actions: allocate"}}, deployment
    )
    assert read.flags == {
        "scheduler": ["--scheduler-name=batch", "--node-selector=pool:batch", "--default-queue=main"],
        "controller-manager": ["--scheduler-name=batch"],
        "webhook-manager": ["--scheduler-name=batch"],
    }
    assert (read.scheduler_conf, read.objects) == ("actions: allocate", [])


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (workload(), True),
        (workload(schedulerName="volcano"), False),
        (workload(nodeName="a"), False),
        (workload("batch.volcano.sh/v1alpha1", "Job"), False),
        (workload("batch.volcano.sh/v1alpha1", "Job", schedulerName="default-scheduler"), True),
    ],
)
def test_kube_scheduler_runs_only_for_its_pods(scenario, item, expected):
    assert scenario(item).needs_kube_scheduler == expected


def test_an_applied_manifest_is_an_object_and_a_date_is_a_time(scenario):
    cordon = {"at": "2026-03-01T09:00:12Z", "cordon": "node/a"}
    read = scenario(now="2026-03-01T09:00:00Z", steps=[{"at": "3s", "apply": NODE}, cordon])
    assert (read.objects, read.steps) == ([(3, NODE)], [(12, cordon)])


def test_the_digest_changes_with_all_that_is_played(scenario):
    cron = workload("batch/v1", "CronJob")
    variants = [
        scenario(cron),
        scenario(cron, now="2026-01-01T00:00:48Z"),
        scenario(cron, labels={"conformance/taints": "exact"}),
        scenario(cron, {"custom": {"scheduler_schedule_period": "5s"}}),
    ]
    assert len({variant.digest for variant in variants}) == len(variants)


@pytest.mark.parametrize("name", ["web-h4ltp", "web-778d57d8d7-4tsqc", "web-29981357-7p2sd", "web-3-7p2sd", "web-0"])
def test_a_generated_pod_has_its_workloads_name(name):
    pod = {"kind": "Pod", "metadata": {"namespace": "default", "name": name, "generateName": "web-"}, "spec": {}}
    assert extract([pod], 9, placement=False) == {"9s pods default/web": {"Pending": 1}}


def test_details_are_facts_only_where_they_are_asked_for():
    named = {"namespace": "default", "name": "db-0"}
    objects = [
        NODE | {"spec": {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}},
        {"kind": "PersistentVolumeClaim", "metadata": named, "status": {"phase": "Bound"}},
        {"kind": "Pod", "metadata": named, "spec": {}, "status": {"containerStatuses": [{"restartCount": 2}]}},
    ]
    plain = {"9s pods default/db": {"Pending": 1}}
    assert extract(objects, 9, placement=False) == plain
    assert extract(objects, 9, placement=False, details=DETAILS) == plain | {
        "9s node a taints": ["gpu:NoSchedule"],
        "9s claims default/db": {"Bound": 1},
        "9s restarts default/db": {"2": 1},
    }

"""Binding, provisioning and deleting claims, and the claims that controllers make."""

import pytest

from scheduler_core.model.objects import dig
from scheduler_core.wording import sentence
from tests.support.objects import job, manifest, node, pod, steps, template
from tests.support.outcome import play
from tests.support.storage import (
    HOSTNAME,
    ZONE,
    ZONES,
    claim,
    claim_spec,
    dumped,
    ephemeral,
    mounts,
    storage_class,
    volume,
)

DEFAULT = {"storageclass.kubernetes.io/is-default-class": "true"}
DUMPED_ZONES = list(map(dumped, ZONES))


def phases(played, kind="persistentvolumeclaim"):
    return {record.short_name: record.state for record in played.state.records[kind].values()}


def volume_of(played, name="data"):
    return played.state.claim(played.state.find(f"persistentvolumeclaim/default/{name}")).volume_name


def tied_to(played):
    body = played.state.manifest(played.state.find(f"persistentvolume/{volume_of(played)}"))
    rules = dig(body, "spec", "nodeAffinity", "required", "nodeSelectorTerms", 0, "matchExpressions") or []
    return {rule["key"]: rule["values"] for rule in rules}


def warnings(played):
    return [problem.code for problem in played.simulation.cluster.problems if problem.severity == "warning"]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, "medium"),
        ({"size": 50}, "large"),
        ({"size": 500}, ""),
        ({"of_class": "other"}, "classed"),
        ({"mode": "ReadWriteMany"}, "shared"),
        ({"volumeMode": "Block"}, ""),
        ({"selector": {"matchLabels": {"tier": "fast"}}}, "large"),
    ],
)
def test_a_claim_gets_the_smallest_volume_that_suits_it(asked, expected):
    volumes = [volume("large", 100, labels={"tier": "fast"}), volume("medium", 20), volume("tiny", 1)]
    volumes += [volume("classed", storageClassName="other"), volume("shared", mode="ReadWriteMany")]
    volumes += [volume("kept", claimRef={"namespace": "default", "name": "another"})]
    assert volume_of(play(*volumes, claim("data", **asked))) == expected


def test_a_volume_that_is_set_aside_for_a_claim_goes_to_it_at_once():
    kept = volume("kept", 99, claimRef={"namespace": "default", "name": "data"})
    assert volume_of(play(storage_class("s"), volume("v", storageClassName="s"), kept, claim("data", "s"))) == "kept"


def test_the_default_class_goes_to_claims_that_name_none_even_later():
    late = storage_class("s", waits=False, annotations=DEFAULT, at=5)
    played = play(claim("early"), claim("classless", ""), late, claim("late", at=9))
    assert phases(played) == {"early": "Bound", "classless": "Pending", "late": "Bound"}


@pytest.mark.parametrize(
    ("of_class", "mode", "expected"),
    [
        (storage_class("s"), "ReadWriteOnce", {ZONE: ["a"]}),
        (storage_class("s"), "ReadWriteMany", {}),
        (storage_class("s", zones=["a", "b"]), "ReadWriteMany", {ZONE: ["a"]}),
        (storage_class("s", "rancher.io/local-path"), "ReadWriteOnce", {HOSTNAME: ["big"]}),
        (storage_class("s", annotations={"playground/volume-topology": "none"}), "ReadWriteOnce", {}),
        (
            storage_class("s", annotations={"playground/volume-topology": HOSTNAME}),
            "ReadWriteMany",
            {HOSTNAME: ["big"]},
        ),
    ],
)
def test_what_a_new_volume_is_tied_to(of_class, mode, expected):
    shape = {"volumes": mounts("data"), "nodeSelector": {ZONE: "a"}}
    assert tied_to(play(*ZONES, of_class, claim("data", "s", mode=mode), pod("p", **shape))) == expected


def test_a_new_volume_is_tied_as_the_dumps_others_of_its_class_are():
    sibling = dumped(volume("old", on="small", storageClassName="s"), "Released")
    documents = [dumped(storage_class("s")), sibling, claim("data", "s"), pod("p", volumes=mounts("data"), cpu=8)]
    assert tied_to(play(*ZONES, *documents)) == {HOSTNAME: ["big"]}


@pytest.mark.parametrize(("policy", "left"), [("Retain", {"v": "Released"}), ("Delete", {})])
def test_a_deleted_claim_stays_while_a_pod_has_it(policy, left):
    documents = [*ZONES, volume("v", persistentVolumeReclaimPolicy=policy), claim("data")]
    documents += [pod("first", run_for=30, volumes=mounts("data")), pod("second", at=9, volumes=mounts("data"))]
    documents += [steps({"at": "5s", "delete": "pvc/data"})]
    early, late = play(*documents), play(*documents, until=40)
    assert (phases(early), list(early.binds)) == ({"data": "Bound"}, ["first"])
    assert "its claim data is being deleted" in sentence(early.group("second").reason)
    assert (phases(late), phases(late, "persistentvolume")) == ({}, left)


def test_a_released_volume_is_free_again_only_without_its_claim_ref():
    script = steps(
        {"at": "2s", "delete": "pvc/old"}, {"at": "30s", "patch": "pv/v", "with": {"spec": {"claimRef": None}}}
    )
    documents = [volume("v"), claim("old"), claim("data", at=5), script]
    assert [volume_of(play(*documents, until=until)) for until in (20, 40)] == ["", "v"]


def test_applying_a_claim_again_keeps_it_bound_and_may_not_change_its_class():
    played = play(volume("v", 50), claim("data", ""), claim("data", "", at=3, size=20), claim("data", "other", at=5))
    assert (phases(played), volume_of(played)) == ({"data": "Bound"}, "v")
    assert "immutable" in sentence(played.state.refusals["persistentvolumeclaim/default/data"].reason)


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (claim("x", accessModes=[]), "at least 1 access mode"),
        (claim("x", mode="ReadWrite"), 'Unsupported value: "ReadWrite"'),
        (claim("x", resources={}), "spec.resources[storage]: Required value"),
        (volume("x", local={"path": "/mnt"}), "Local volume requires node affinity"),
        (storage_class("x", ""), "provisioner: Required value"),
    ],
)
def test_what_the_api_server_refuses(document, words):
    [refusal] = play(document).state.refusals.values()
    assert words in refusal.reason.message


def test_an_ephemeral_claim_comes_and_goes_with_its_pod():
    restarting = job("j", spec={"policies": [{"event": "PodEvicted", "action": "RestartJob"}]}, volumes=ephemeral("s"))
    documents = [*ZONES, storage_class("s"), restarting]
    first, second = play(*documents), play(*documents, steps({"at": "5s", "delete": "pod/j-w-0"}))
    assert (second.running, phases(second)) == ({"j": 1}, {"j-w-0-scratch": "Bound"})
    assert list(phases(second, "persistentvolume")) == [volume_of(second, "j-w-0-scratch")]
    assert volume_of(first, "j-w-0-scratch") != volume_of(second, "j-w-0-scratch")


def test_a_volcano_job_makes_its_claim_and_takes_it_along():
    making = job("j", 2, spec={"volumes": [{"mountPath": "/out", "volumeClaim": claim_spec("s")}]})
    documents = [*ZONES, storage_class("s", waits=False, zones=["b"]), making]
    assert play(*documents).binds == {"j-w-0": "small", "j-w-1": "small"}
    assert phases(play(*documents, steps({"at": "5s", "delete": "vcjob/j"}))) == {}


def test_a_volcano_job_waits_for_the_claim_that_it_names_until_it_gives_up():
    documents = [*ZONES, volume("v"), job("j", spec={"volumes": [{"mountPath": "/in", "volumeClaimName": "data"}]})]
    waiting = play(*documents).state
    assert not waiting.records["podgroup"]
    assert "Its claim data does not exist" in sentence(waiting.find("vcjob/default/j").reason)
    assert play(*documents, claim("data", at=5)).running == {"j": 1}
    assert play(*documents, until=300).state.find("vcjob/default/j").state == "Terminated"


def stateful_set(**spec):
    claims = [{"metadata": {"name": "data"}, "spec": claim_spec("s")}]
    spec |= {"replicas": 2, "selector": {"matchLabels": {"app": "db"}}, "volumeClaimTemplates": claims}
    return manifest(
        "apps/v1", "StatefulSet", "db", spec=spec | {"template": template(labels={"app": "db"}, restartPolicy="Always")}
    )


def test_a_stateful_sets_pod_comes_back_to_its_volume():
    nodes = [node("small", 4, labels={ZONE: "b"}), node("big", 64, at=5, labels={ZONE: "a"})]
    played = play(*nodes, storage_class("s"), stateful_set(), steps({"at": "9s", "delete": "pod/db-0"}))
    assert (played.binds, played.pods["db-0"].created) == ({"db-0": "small", "db-1": "small"}, 9000)


@pytest.mark.parametrize(
    ("policy", "step", "left"),
    [
        ({}, {"delete": "sts/db"}, ["data-db-0", "data-db-1"]),
        ({"whenDeleted": "Delete"}, {"delete": "sts/db"}, []),
        ({"whenDeleted": "Delete"}, {"patch": "sts/db", "with": {"spec": {"replicas": 1}}}, ["data-db-0", "data-db-1"]),
        ({"whenScaled": "Delete"}, {"patch": "sts/db", "with": {"spec": {"replicas": 1}}}, ["data-db-0"]),
    ],
)
def test_a_stateful_sets_claims_follow_its_retention_policy(policy, step, left):
    documents = [storage_class("s"), stateful_set(persistentVolumeClaimRetentionPolicy=policy)]
    assert list(phases(play(*ZONES, *documents, steps({"at": "9s", **step})))) == left


def test_pods_on_two_nodes_with_one_disk_are_warned_of():
    disk = [volume("v", csi={"driver": "d"}), claim("data")]
    pods = [pod(name, volumes=mounts("data"), nodeSelector={HOSTNAME: name}) for name in ("big", "small")]
    assert warnings(play(*ZONES, *disk, pods[0])) == []
    assert warnings(play(*ZONES, *disk, *pods)) == ["unsimulated-volume-attachment"]


def bound_claim(name, namespace=None, **spec):
    return dumped(claim(name, namespace=namespace, volumeName="elsewhere", **spec), "Bound")


PENDING = dumped(pod("p", volumes=mounts("data")), "Pending")
RUNNING = dumped(pod("old", volumes=mounts("data"), nodeName="big"), "Running")
ABSENT = 'persistentvolumeclaim "data" not found'
UNBOUND = "pod has unbound immediate PersistentVolumeClaims"


@pytest.mark.parametrize(
    ("documents", "starts", "warns"),
    [
        ([PENDING], True, True),
        ([pod("p", volumes=mounts("data"))], True, True),
        ([PENDING, bound_claim("other", "team")], True, True),
        ([PENDING, bound_claim("other"), RUNNING], True, True),
        ([PENDING, bound_claim("data")], True, True),
        ([PENDING, bound_claim("data", mode="ReadWriteMany")], True, False),
        ([PENDING, dumped(claim("data", "s"), "Pending")], True, True),
        ([PENDING, bound_claim("other")], False, False),
        ([PENDING, bound_claim("other", "red"), bound_claim("other", "blue")], False, False),
        ([dumped(PENDING, says=ABSENT)], False, False),
        ([dumped(PENDING, says=UNBOUND), dumped(claim("data", "s"), "Pending")], False, False),
        ([RUNNING], False, False),
    ],
)
def test_a_claim_is_absent_from_a_dump_only_where_the_dump_shows_it(documents, starts, warns):
    played = play(*DUMPED_ZONES, *documents)
    assert ("p" in played.binds, warnings(played)) == (starts, ["assumed-volumes"] * warns)


def test_a_dump_without_storage_runs_the_workloads_that_make_claims():
    naming = job("j", spec={"volumes": [{"mountPath": "/in", "volumeClaimName": "in"}]}, volumes=ephemeral("s"))
    played = play(*DUMPED_ZONES, stateful_set(), naming)
    assert (played.running, phases(played)) == ({"db": 2, "j": 1}, {})


def test_a_dumped_claim_that_was_never_provisioned_stays_pending():
    storage = [dumped(storage_class("s", waits=False)), dumped(claim("data", "s"), "Pending")]
    played = play(*DUMPED_ZONES, *storage, PENDING, steps(now="2026-01-02T00:00:00Z"))
    assert "the provisioner of StorageClass s has made no volume" in sentence(played.group("p").reason)

"""Volumes in `why`, `fix`, `--fill-missing`, `mask`, `shrink` and `export`."""

from pathlib import Path

import pytest
import yaml

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.reports.export import export
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.simulation.loading import load
from tests.support.objects import conf, job, manifest, pod, steps
from tests.support.outcome import as_file
from tests.support.storage import (
    NO_PROVISIONER,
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

OTHER_ZONE = SourceFile("dump.yaml", Path(__file__).with_name("volume-in-other-zone.yaml").read_text())
SPREADING = conf("enqueue, allocate", ["gang"], ["predicates", "nodeorder"])  # so the larger node scores higher
READER = pod("p", volumes=mounts("data"))
UNPROVISIONED = [storage_class("s", NO_PROVISIONER), volume("v", storageClassName="s"), claim("data", "s")]
LOCAL = storage_class("local", "rancher.io/local-path", zones=["nowhere"])


def scenario_of(*documents):
    return load([as_file(documents)], Settings(until=20_000))


def nodes_of(scenario):
    return [pod.data.get("node") for _, pod in sorted(simulate(scenario).state().records["pod"].items())]


def test_a_pod_whose_volume_is_in_another_zone_takes_no_room():
    state = simulate(load([OTHER_ZONE])).state()
    stuck, new = (explain(state, f"pod/default/{name}").answers[0] for name in ("stuck", "new"))
    assert (
        stuck.text == "No node accepts stuck: 1 node is out of reach of claim data, whose volume pv needs zone In (b)."
    )
    assert not list(state.holding_pods())
    # Its PodGroup is enqueued all the same, and overcommit counts that.
    assert "8 are reserved for stuck (enqueued, not started)" in new.text
    assert stuck.text in str(new.evidence)


@pytest.mark.parametrize("held", [volume("v", zone="b"), volume("v", labels={ZONE: "b"})])
def test_only_the_jobs_on_nodes_that_reach_its_volume_need_end(held):
    others = [pod("far", cpu=32, run_for=30), pod("near", cpu=4, run_for=60, nodeSelector={ZONE: "b"})]
    documents = [SPREADING, *ZONES, held, claim("data"), *others, pod("p", at=5, volumes=mounts("data"))]
    state = simulate(scenario_of(*documents)).state()
    evidence = str(explain(state, "pod/default/p").answers[0].evidence)
    assert ("near: holds 4 CPUs, ends at 1m" in evidence, "far" in evidence) == (True, False)


@pytest.mark.parametrize(
    ("of_class", "words"), [("s", "until a pod that uses it has a node"), ("gone", "StorageClass gone does not exist")]
)
def test_a_claim_says_why_it_is_not_bound(of_class, words):
    state = simulate(scenario_of(storage_class("s"), claim("data", of_class))).state()
    assert words in explain(state, "persistentvolumeclaim/default/data").answers[0].text


@pytest.mark.parametrize(
    ("documents", "title"),
    [
        ([READER, volume("v", zone="c"), claim("data")], f"labelled {ZONE}=c"),
        ([READER], "Add the missing PersistentVolumeClaim data"),
        ([READER, claim("dta"), volume("v")], "Correct the PersistentVolumeClaim data to dta"),
        ([READER, claim("data", "gone")], "Add the missing StorageClass gone"),
        ([READER, claim("data", "s"), storage_class("s", zones=["c"])], "Remove allowedTopologies from StorageClass s"),
        ([READER, *UNPROVISIONED], f"--ignored-provisioners={NO_PROVISIONER}"),
        ([READER, claim("data"), volume("v", 1)], "Add 1 PersistentVolume of 10Gi"),
        ([job("p", spec={"volumes": [{"mountPath": "/d", "volumeClaimName": "data"}]})], "PersistentVolumeClaim data"),
        (
            [
                READER,
                storage_class("s"),
                volume("v", on="gone", storageClassName="s"),
                claim("data", "s", volumeName="v"),
            ],
            "Use a new claim data-new in place of data",
        ),
    ],
)
def test_fixes(documents, title):
    ref = f"{'pod' if documents[0] is READER else 'vcjob'}/default/p"
    titles = [fix.title for fix in find_fixes(scenario_of(*ZONES, *documents), ref).fixes]
    assert any(title in one for one in titles), titles


def test_a_class_that_provisions_before_its_pod_is_placed_is_told_to_wait():
    documents = [storage_class("s", waits=False), claim("data", "s"), pod("p", cpu=8, volumes=mounts("data"))]
    scenarios = (load([as_file([*ZONES, *documents])], Settings(until=5_000, seed=seed)) for seed in range(9))
    unlucky = next(scenario for scenario in scenarios if nodes_of(scenario) == [None])
    fix = find_fixes(unlucky, "pod/default/p").fixes[0]
    assert fix.title == "Set volumeBindingMode: WaitForFirstConsumer on StorageClass s"


@pytest.mark.parametrize(
    "documents",
    [
        [READER],
        [READER, claim("data")],
        [READER, claim("data", "")],
        [READER, claim("data", "gp3")],
        [READER, claim("data", "manual", volumeName="v")],
        [READER, claim("data", "manual"), volume("v", on="worker-1", storageClassName="manual")],
        [READER, claim("data", "s"), storage_class("s", zones=["c"])],
        [pod("p", volumes=ephemeral("gp3"))],
        [job("j", spec={"volumes": [{"mountPath": "/a", "volumeClaimName": "a"}]})],
        [job("j", spec={"volumes": [{"mountPath": "/b", "volumeClaim": claim_spec()}]})],
    ],
)
def test_a_pasted_job_runs_once_what_is_missing_is_filled_in(documents):
    files = [as_file(documents)]
    filled = load(fill_missing(files, find_missing(load(files))), Settings(until=5_000))
    assert find_missing(filled) == []
    assert nodes_of(filled) == ["added-0"]


def test_what_a_dump_left_out_is_not_called_missing():
    assert (
        find_missing(scenario_of(*map(dumped, ZONES), dumped(READER, "Pending"), pod("q", volumes=ephemeral("s"))))
        == []
    )
    assert find_missing(scenario_of(*ZONES, pod("p", volumes=mounts("data"), nodeName="big"))) == []


@pytest.mark.parametrize(
    "storage",
    [
        [volume("acmedisk", zone="b"), claim("acmedata", volumeName="acmedisk")],
        [volume("acmedisk", labels={ZONE: "acmezone__b"}), claim("acmedata")],
        [storage_class("acmeclass", "acme.example.com", zones=["b"]), claim("acmedata", "acmeclass")],
        [
            steps(flags={"scheduler": ["--ignored-provisioners=acme.com/disks"]}),
            storage_class("acmeclass", "acme.com/disks", zones=["b"]),
            claim("acmedata", "acmeclass"),
        ],
        [LOCAL, volume("acmedisk", on="small", storageClassName="local"), claim("acmedata", "local")],
    ],
)
def test_a_masked_scenario_places_its_pods_as_the_original_does(storage):
    masking = mask_scenario(scenario_of(*ZONES, *storage, SPREADING, pod("p", volumes=mounts("acmedata"))))
    assert "acme" not in masking.file.text
    assert nodes_of(load([masking.file])) == [masking.rename("node/small").removeprefix("node/")]


def test_a_masked_dump_still_says_that_a_claim_is_absent():
    says = 'plugin VolumeZone pre-predicates failed persistentvolumeclaim "data" not found'
    masked = mask_scenario(scenario_of(*map(dumped, ZONES), dumped(READER, "Pending", says))).file
    assert nodes_of(load([masked])) == [None]


def test_a_file_that_was_masked_without_its_claims_names_still_runs():
    nameless = [{"name": "claim-0", "persistentVolumeClaim": {}}]
    assert nodes_of(scenario_of(ZONES[0], pod("p", volumes=nameless))) == ["big"]


def test_mask_and_export_keep_the_volumes_that_the_autoscaler_goes_by():
    sources = [{"emptyDir": {"medium": "Memory"}}, {"hostPath": {"path": "/acme"}}, {"secret": {"secretName": "acme"}}]
    masked = mask_scenario(scenario_of(pod("p", volumes=[{"name": f"v{n}"} | one for n, one in enumerate(sources)])))
    [written] = [text for name, text in export(load([masked.file])).items() if name.startswith("manifests/")]
    volumes = [{key: one[key] for key in one.keys() - {"name"}} for one in yaml.safe_load(written)["spec"]["volumes"]]
    assert volumes == [sources[0], {"hostPath": {"path": "/tmp"}}]


def test_shrink_keeps_the_claim_and_the_volume_that_matter():
    documents = [*ZONES, READER, volume("v", zone="c"), claim("data"), volume("other", 99), claim("idle", "x")]
    after = shrink(scenario_of(*documents), "pod/default/p").scenario
    kept = sorted(one["metadata"]["name"] for one in yaml.safe_load_all(after) if one["kind"].startswith("Persistent"))
    assert kept == ["data", "v"]


def test_an_export_has_the_claims_that_the_run_assumed_and_volumes_that_a_cluster_takes():
    held = dumped(volume("v", csi={"driver": "d"}, claimRef={"namespace": "x", "name": "c", "uid": "u"}), "Bound")
    files = export(scenario_of(*map(dumped, ZONES), held, dumped(READER, "Pending")))
    documents = [
        one for name, text in files.items() if name.startswith("manifests/") for one in yaml.safe_load_all(text)
    ]
    specs = {one["metadata"]["name"]: one["spec"] for one in documents if one["kind"].startswith("Persistent")}
    assert sorted(specs) == ["data", "default-data", "v"]
    assert (specs["v"]["claimRef"], "hostPath" in specs["v"], "csi" in specs["v"]) == (
        {"namespace": "x", "name": "c"},
        True,
        False,
    )


@pytest.mark.parametrize(("count", "expected"), [(1, ["unsimulated-volume-limits"]), (25, [])])
def test_a_limit_on_attached_volumes_is_warned_of_where_it_could_be_reached(count, expected):
    limit = manifest(
        "storage.k8s.io/v1", "CSINode", "big", spec={"drivers": [{"name": "d", "allocatable": {"count": count}}]}
    )
    problems = scenario_of(*ZONES, limit, claim("a"), claim("b")).problems
    assert [problem.code for problem in problems if problem.severity == "warning"] == expected


@pytest.mark.parametrize("waits", [True, False])
def test_storage_capacity_is_warned_of_where_a_scheduler_would_read_it(waits):
    capacity = manifest("storage.k8s.io/v1", "CSIStorageCapacity", "c", storageClassName="s", capacity="1Gi")
    codes = [problem.code for problem in scenario_of(storage_class("s", waits=waits), capacity).problems]
    assert ("unsimulated-storage-capacity" in codes) is waits

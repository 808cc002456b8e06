"""A GitOps repository as input: its folders, and what a change to it deletes."""

import json

import pytest

from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.model.problems import NOT_READ
from tests.support import objects as make
from tests.support.installations import (
    application,
    config_map,
    from_cluster,
    helm_release,
    scheduler,
    scheduler_conf,
    values,
)

OPEN, CAPPED = make.queue("a", weight=1), make.queue("a", weight=1, capability={"cpu": "1"})
JOB = make.job("x", tasks=[make.task("w", 1, cpu=4)], queue="a")
KUEUE = make.manifest("kueue.x-k8s.io/v1beta1", "ClusterQueue", "team", spec={"cohort": "a"})
GATE = "--max-newly-stuck 0"


@pytest.fixture
def write(tmp_path):
    def files(**folders):
        for folder, contents in folders.items():
            for name, content in contents.items():
                path = tmp_path / folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(content if isinstance(content, str) else dump_scenario(content))

    return files


@pytest.fixture
def cluster(save):
    def dump(*objects):
        save("dump.yaml", *map(from_cluster, [make.node("node", cpu=8), *objects]), JOB)

    return dump


@pytest.fixture
def change(cli, write):
    def compared(before, after, options=""):
        write(before=before, after=after)
        done = cli(f"compare -f dump.yaml --before before --with after -R -o json {GATE} {options}")
        assert done.out, done.err
        return done.code, json.loads(done.out)

    return compared


def fates(result):
    return [(fate["job"], fate["change"]) for fate in result["fates"]]


def not_read(problems):
    return [problem["message"] for problem in problems if problem["code"] in NOT_READ]


@pytest.mark.parametrize("options", ["", "-R"])
def test_a_change_in_a_subfolder_fails_the_gate_whether_or_not_it_is_read(cli, cluster, write, options):
    cluster(OPEN)
    write(repo={"b.yaml": [make.queue("b")], "queues/a.yaml": [CAPPED]})
    done = cli(f"compare -f dump.yaml --with repo {GATE} {options}")
    assert (done.code, "the subfolder queues is not read" in done.out) == (1, not options)


def test_every_skipped_file_that_may_hold_manifests_is_named_and_no_other(cli, write):
    manifest = dump_scenario([CAPPED])
    named = {
        "queues.jsonnet": "{}",
        "queue.yaml.bak": manifest,
        ".queue.yaml": manifest,
        "other/values.yaml": "custom: {colour: red}\n",
        "built/kustomization.yaml": "resources: [a.yaml]\n",
        "chart/templates/a.yaml": "{{ toYaml .Values }}",
    }
    chart = {"chart/Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0\n"}
    passed_over = {"README.md": manifest, "LICENSE": "MIT", ".git/a.yaml": manifest, ".github/ci.yml": "on: push"}
    write(repo={"node.yaml": [make.node("node")], **named, **chart, **passed_over})
    warnings = json.loads(cli("run -f repo -R -o json").out)["warnings"]
    assert sorted(one["file"].removeprefix("repo/") for one in warnings if one["code"] == "not-read") == [
        ".queue.yaml",
        "built",
        "chart/templates",
        "other/values.yaml",
        "queue.yaml.bak",
        "queues.jsonnet",
    ]


def test_a_folder_of_subfolders_alone_points_to_the_option(cli, write):
    write(repo={"queues/a.yaml": [OPEN]})
    done = cli("run -f repo")
    assert (done.code, "-R reads it" in done.err) == (2, True)


@pytest.mark.parametrize("installed", [helm_release(values=values("enqueue")), {"volcano": values("enqueue")}])
def test_helm_values_that_drop_allocate_fail_the_gate(cli, cluster, save, installed):
    cluster(OPEN)
    save("change.yaml", installed)
    done = cli(f"compare -f dump.yaml --with change.yaml {GATE} -o json")
    assert (done.code, fates(json.loads(done.out))) == (1, [("vcjob/default/x", "no-longer-starts")])


@pytest.mark.parametrize("replacement", [scheduler_conf("ours", "enqueue, allocate"), application()])
def test_a_configuration_in_the_bases_helm_values_is_replaced(cli, save, replacement):
    save("base.yaml", make.node("node", cpu=8), OPEN, JOB, application(values=dump_scenario([values("enqueue")])))
    save("change.yaml", replacement)
    result = json.loads(cli("compare -f base.yaml --with change.yaml -o json").out)
    assert (fates(result), not_read(result["runs"][1]["problems"])) == ([("vcjob/default/x", "starts")], [])


def test_a_new_chart_version_overrides_the_release_of_the_base(cluster, change):
    cluster(OPEN)
    _, result = change({"a.yaml": [helm_release()]}, {"a.yaml": [helm_release(version="1.15.1")]}, "--volcano v1.14.4")
    assert [run["release"] for run in result["runs"]] == ["v1.14.4", "v1.15.1"]


def test_a_deleted_field_is_deleted_from_the_dump(cluster, change):
    cluster(CAPPED)
    code, result = change({"a.yaml": [CAPPED]}, {"moved/a.yaml": [OPEN]})
    assert (code, fates(result)) == (0, [("vcjob/default/x", "starts")])


def test_a_field_that_the_repository_never_had_stays(cluster, change):
    cluster(CAPPED)
    assert fates(change({"a.yaml": [OPEN]}, {"a.yaml": [make.queue("a", weight=2)]})[1]) == []


def test_without_before_the_last_applied_annotation_or_a_null_deletes_and_otherwise_a_note_says_so(cli, cluster, save):
    def compared(live, update):
        cluster(live)
        save("change.yaml", update)
        done = cli("compare -f dump.yaml --with change.yaml -o json")
        return bool(fates(json.loads(done.out))), "leaves out spec.capability of queue/a" in done.err

    annotations = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(CAPPED)}
    assert compared(CAPPED | {"metadata": {"name": "a", "annotations": annotations}}, OPEN) == (True, False)
    assert compared(CAPPED, OPEN | {"spec": {"capability": None}}) == (True, False)
    assert compared(CAPPED, OPEN) == (False, True)


def test_a_null_survives_masking(cli, cluster, save, tmp_path):
    cluster(CAPPED)
    save("change.yaml", OPEN | {"spec": {"capability": None}})
    (tmp_path / "masked.yaml").write_text(cli("mask -f dump.yaml -f change.yaml").out)
    assert [job["state"] for job in json.loads(cli("run -f masked.yaml -o json").out)["jobs"]] == ["Running"]


@pytest.mark.parametrize("dumped", [True, False])
def test_a_deleted_object_is_pruned(cluster, save, change, dumped):
    quota = make.manifest("v1", "ResourceQuota", "small", spec={"hard": {"requests.cpu": "1"}})
    cluster(OPEN, quota) if dumped else save("dump.yaml", make.node("node", cpu=8), OPEN, quota, JOB)
    assert fates(change({"a.yaml": [quota]}, {"a.yaml": "# gone\n"})[1]) == [("vcjob/default/x", "starts")]


def test_a_deleted_override_brings_back_the_charts_configuration(cluster, change):
    cluster(OPEN, scheduler(), scheduler_conf("volcano-scheduler-configmap", "enqueue"))
    _, result = change({"values.yaml": [values("enqueue")]}, {"values.yaml": "custom: {metrics_enable: true}\n"})
    assert fates(result) == [("vcjob/default/x", "starts")]


OTHER_CHART = helm_release("kueue", valuesFrom=[{"kind": "ConfigMap", "name": "values"}])


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("kueue.yaml", [KUEUE], [KUEUE | {"spec": {"cohort": "b"}}]),
        ("kueue.yaml", [KUEUE], "# gone\n"),
        ("queues.jsonnet", "{a: 1}", "{a: 2}"),
        ("built/kustomization.yaml", "resources: [a]", "resources: [b]"),
        ("kueue.yaml", [OTHER_CHART, config_map("values", a="1")], [OTHER_CHART, config_map("values", a="2")]),
        ("volcano.yaml", [helm_release(version="1.15.1")], "# gone\n"),
    ],
)
def test_what_is_not_read_fails_the_gate_only_where_it_changes(cluster, change, name, before, after):
    cluster(OPEN)
    same = {"a.yaml": [OPEN], name: before}
    code, result = change(same, same)
    assert (code, not_read(result["runs"][1]["problems"])) == (0, [])
    code, result = change(same, {name: after})
    assert (code, len(not_read(result["runs"][1]["problems"]))) == (1, 1)


def test_two_whole_scenarios_that_differ_in_what_is_not_understood_fail_the_gate(cli, save):
    save("a.yaml", make.node("node", cpu=8), OPEN, JOB, KUEUE)
    save("b.yaml", make.node("node", cpu=8), OPEN, JOB, KUEUE | {"spec": {}})
    done = cli(f"compare -f a.yaml --with b.yaml {GATE}")
    assert (done.code, "b.yaml" in done.out) == (1, True)


def test_a_subfolder_that_both_sides_skip_fails_the_gate(cli, write):
    whole = {"all.yaml": [make.node("node", cpu=8), OPEN, JOB], "more/b.yaml": [make.queue("b")]}
    write(before=whole, after=whole)
    done = cli(f"compare -f before --with after {GATE}")
    assert (done.code, "more may differ from the base's" in done.out) == (1, True)


def test_before_without_an_after_is_refused(cli, cluster):
    cluster(OPEN)
    assert cli("compare -f dump.yaml --before dump.yaml --with v1.9.0").code == 2

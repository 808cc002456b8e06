from pathlib import Path
from types import SimpleNamespace

import pytest

from scheduler_core import Settings, SourceFile, check_upgrade, load
from scheduler_core.analysis.targets import NothingToDo
from scheduler_core.analysis.upgrade.fates import changed_fates
from scheduler_core.analysis.upgrade.formats import to_markdown
from scheduler_core.releases.examples import example_of
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.upgrades import CLUSTER, GUARANTEED, check
from tests.support.workloads import replicated

GANG = replicated("Deployment", replicas=3, annotations={"scheduling.volcano.sh/group-min-member": "3"}, cpu=3)


def specs(edit):
    return {one.name: one.body["spec"] for one in load(edit.files).manifests if one.kind == "queue"}


def test_a_dump_has_every_refused_queue_named_with_an_edit_that_mends_them():
    files = [SourceFile("dump.yaml", (Path(__file__).parent / "dump.yaml").read_text())]
    upgrade = check_upgrade(load(files, Settings("v1.10.2")), "v1.15.1", seeds=2)
    refused, teams = upgrade.findings[0], [f"team-{letter}" for letter in "abcdefgh"]
    assert [ref for detail in refused.details for ref in detail.objects] == [f"queue/{team}" for team in teams]
    assert all(team in upgrade.summary[0] for team in teams)
    assert (upgrade.verdict, refused.switches[-1]) == ("findings", "guarantee-needs-deserved")
    assert {*refused.switches} <= {switch.name for switch in upgrade.switches if switch.seen}

    [edit] = refused.edits
    assert edit.kubectl.count('"op": "add", "path": "/spec/deserved", "value": {"nvidia.com/gpu": "16"}') == 8
    again = check_upgrade(load(edit.files, Settings("v1.10.2")), "v1.15.1", seeds=2)
    assert [finding for finding in again.findings if finding.kind == "refused"] == []


@pytest.mark.parametrize(
    ("queues", "mended"),
    [
        ([make.queue("a", guarantee={"cpu": "4"}, deserved={"cpu": "1"})], {"a": {"deserved": {"cpu": "4"}}}),
        ([make.queue("a", capability={"cpu": "4"}, deserved={"cpu": "6"})], {"a": {"deserved": {"cpu": "4"}}}),
        (
            [make.queue("a", guarantee={"cpu": "4"}, capability={"cpu": "2"})],
            {"a": {"deserved": {"cpu": "2"}, "guarantee": {"resource": {"cpu": "2"}}, "capability": {"cpu": "2"}}},
        ),
        (
            [make.queue("top"), *(make.queue(name, parent="top", guarantee={"cpu": "2"}) for name in "ab")],
            {
                "top": {"deserved": {"cpu": "4"}, "guarantee": {"resource": {"cpu": "4"}}},
                "a": {"deserved": {"cpu": "2"}},
            },
        ),
        (
            [make.queue("top", capability={"cpu": "4"}), make.queue("a", parent="top", capability={"cpu": "6"})],
            {"top": {"capability": {"cpu": "4"}}, "a": {"capability": {"cpu": "4"}}},
        ),
    ],
)
def test_a_queues_amounts_are_mended_without_raising_a_capability(queues, mended):
    [edit] = check(*CLUSTER, *map(dumped, queues), current="v1.11.0").edits
    assert {name: {key: specs(edit)[name][key] for key in fields} for name, fields in mended.items()} == mended


TORN = [
    dumped(make.queue("top", capability={"cpu": "3"})),
    *(dumped(make.queue(name, parent="top", guarantee={"cpu": "2"})) for name in "ab"),
]


def test_no_edit_is_offered_that_would_be_refused_too():
    [finding] = check(*CLUSTER, *TORN, current="v1.11.0").findings
    assert (finding.kind, finding.edits) == ("refused", [])
    assert finding.advice


def test_queues_that_cannot_be_mended_do_not_cost_the_others_their_edit():
    [finding] = check(*CLUSTER, *TORN, dumped(GUARANTEED), current="v1.11.0").findings
    [edit] = finding.edits
    assert [detail.objects for detail in edit.fields] == [["queue/team"]]
    assert "queue/a and queue/b" in finding.advice


def test_the_summary_gives_causes_and_the_changes_that_bear_on_evictions():
    upgrade = check_upgrade(
        load([SourceFile("", example_of("reclaim-by-job"))], Settings("v1.10.2")), "v1.15.1", seeds=2
    )
    assert "Cause: reclaim evicts for a whole gang or not at all, and counts free room." in upgrade.summary[0]
    assert any("Who is evicted may change with reclaim-by-job" in line for line in upgrade.summary)


def test_a_fault_that_the_upgrade_ends_needs_no_way_round_it():
    def advice(current, to):
        return {one.name: one.advice for one in check(*CLUSTER, current=current, to=to).switches}

    assert advice("v1.8.2", "v1.10.2")["backfill-stops-at-failure"].startswith("Delete pods")
    assert advice("v1.10.2", "v1.12.2")["backfill-stops-at-failure"].startswith("Nothing is needed")


def test_a_doubt_about_one_release_names_it():
    cards = {"volcano.sh/node-vgpu-register": "GPU-0,10,16000,NVIDIA-A100,true:"}
    node = make.node("g")
    node["metadata"]["annotations"] = cards
    sharing = {"name": "deviceshare", "arguments": {"deviceshare.VGPUEnable": True}}
    conf = make.conf("enqueue, allocate", ["predicates", sharing])
    pod = make.pod("p")
    pod["spec"]["containers"][0]["resources"] = {"limits": {"volcano.sh/vgpu-number": "1"}}
    node["status"]["allocatable"] |= {f"volcano.sh/vgpu-{name}": "100" for name in ("number", "memory", "cores")}
    unchecked = check(conf, node, pod, current="v1.10.2").unchecked
    assert [text.partition(":")[0] for text in unchecked if "reads no card" in text] == ["Only on v1.15.1"]


def test_what_both_releases_refuse_is_no_finding():
    assert check(*CLUSTER, dumped(GUARANTEED), current="v1.15.0").findings == []


def test_a_job_that_is_lost_with_its_queue_is_mended_by_the_queues_edit():
    refused, lost = check(make.conf(), make.node("n"), GUARANTEED, make.job("x", queue="team")).findings
    assert [detail.objects for detail in refused.details] == [["queue/team"]]
    assert (lost.edits, lost.details[0].objects) == ([], ["vcjob/default/x"])
    assert lost.details[0].text.endswith("edit 1 mends that")


def test_a_job_that_no_longer_starts_has_its_cause_and_an_edit_that_starts_it():
    annotation, finding = check(make.conf(), make.node("n"), GANG, current="v1.11.0").findings
    assert (annotation.kind, "group-min-member" in annotation.details[0].text) == ("read-differently", True)
    assert (finding.title, finding.switches) == ("1 job would no longer start", ["group-min-member"])
    edited = load(finding.edits[0].files)
    assert edited.settings.volcano == "v1.11.0"
    assert not any("no longer" in found.title for found in check_upgrade(edited, "v1.15.1", seeds=2).findings)


def test_a_change_that_spares_what_already_runs_is_found_by_resubmitting():
    tasks = [make.task("a", 2, minimum=1, cpu=6), make.task("b", 1, minimum=1, cpu=1)]
    job = dumped(make.job("x", minimum=2, queue="team", tasks=tasks), status={"state": {"phase": "Running"}})
    running = {"owner": ("batch.volcano.sh/v1alpha1", "Job", "x"), "status": {"phase": "Running"}}
    parts = [make.podgroup("x-uid-x", 2, queue="team")]
    for name, cpu in ("a", 6), ("b", 1):
        notes = {"volcano.sh/task-spec": name, "volcano.sh/job-name": "x"}
        parts.append(make.pod(f"x-{name}-0", group="x-uid-x", cpu=cpu, nodeName="n", annotations=notes))
    queue = dumped(make.queue("team", capability={"cpu": "8"}))
    documents = [*CLUSTER[:3], queue, job, *(dumped(part, **running) for part in parts)]
    [finding] = check(*documents, current="v1.8.2", to="v1.12.2").findings
    assert finding.title == "1 job would now start if resubmitted"
    assert finding.switches == ["minresources-from-task-minimums"]


def test_a_job_that_starts_as_before_but_in_another_queue_is_a_finding():
    notes = {"scheduling.volcano.sh/queue-name": "team"}
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "default", "annotations": notes}}
    [finding] = check(*CLUSTER[:3], namespace, make.queue("team"), make.pod("p")).findings
    assert (finding.title, finding.switches) == ("1 job would be in another queue", ["namespace-queue"])
    assert "in queue default (on v1.10.2:" in finding.details[0].text
    assert "queue-name on the pods" in finding.advice


def side(*starts):
    fate = {"state": "Running", "queue": "q", "created": 0, "ended": None, "evictions": 0, "waitingPods": 0}
    return SimpleNamespace(
        summaries={False: [{"undetermined": {}, "jobs": {"x": fate | {"started": at and at * 1000}}} for at in starts]}
    )


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ((1, 1, 1), (None, None, None), [("no-longer-starts", 3, True)]),
        ((1, 1, 1), (1, None, 1), [("no-longer-starts", 1, False)]),
        ((1, None, 1), (None, 1, None), []),
        ((1, 1, 1), (2, 2, 2), []),
        ((10, 20, 30), (40, 50, 60), [("later", 3, True)]),
        ((10, 30, 50), (20, 40, 60), [("later", 3, False)]),
    ],
)
def test_a_rule_is_told_from_the_luck_of_a_seed(before, after, expected):
    assert [(fate.change, fate.seeds, fate.is_rule) for fate in changed_fates(side(*before), side(*after))] == expected


def test_weights_become_deserved_within_each_queues_capability_and_guarantee():
    queues = [
        make.queue("big", weight=3),
        make.queue("capped", weight=4, capability=make.resources(gpu=2)),
        make.queue("small", weight=1, guarantee=make.resources(gpu=1)),
    ]
    jobs = [make.job("x", queue="big", gpu=4), make.job("y", queue="small", gpu=2)]
    upgrade = check(*map(dumped, [make.conf(), make.node("n", cpu=64, gpu=18), *queues]), *jobs, to_capacity=True)
    edit = upgrade.edits[-1]
    shares = {name: spec["deserved"] for name, spec in specs(edit).items()}
    assert shares == {name: make.resources(gpu=n) for name, n in (("big", 12), ("capped", 2), ("small", 4))}
    assert "name: capacity" in edit.files[0].text
    assert "configmaps" in edit.kubectl.splitlines()[-1]
    assert "proportion" not in edit.files[0].text
    assert edit.summary == "replayed on v1.15.1: every job fares as on v1.10.2"


def test_a_move_to_capacity_that_changes_a_fate_is_a_finding():
    jobs = [make.job(name, 2, minimum=2, queue=name, cpu=3) for name in "ab"]
    conf = make.conf("enqueue, allocate", ["gang", "predicates", "proportion"])
    documents = [conf, make.node("n"), make.queue("a"), make.queue("b", weight=2), *jobs]
    upgrade = check(*documents, current="v1.15.1", to_capacity=True)
    assert upgrade.verdict == "findings"
    assert "1 job would now start" in upgrade.edits[0].summary


def test_a_move_to_capacity_is_not_blamed_for_what_the_upgrade_changes():
    conf = make.conf("enqueue, allocate", ["gang", "predicates", "proportion"])
    alone, moved = (check(conf, make.node("n"), GANG, current="v1.11.0", to_capacity=on) for on in (False, True))
    assert moved.edits[-1].summary.endswith("the edit changes no job's fate")
    assert moved.headline == alone.headline


def test_all_is_clear_only_where_all_was_checked():
    assert check(*CLUSTER, current="v1.15.1").verdict == "clear"


@pytest.mark.parametrize(
    ("documents", "current", "cause"),
    [
        (CLUSTER, None, "which release"),
        (CLUSTER, "v1.10.0", "v1.10.0 is modelled"),
        (CLUSTER[1:], "v1.15.1", "no ConfigMap"),
        ([*CLUSTER[:2], CLUSTER[3]], "v1.15.1", "The queues"),
        (CLUSTER[:3], "v1.15.1", "no workloads"),
        ([*CLUSTER, make.pod("p", resourceClaims=[{"name": "gpu"}])], "v1.15.1", "not simulated"),
        ([dumped(make.conf("allocate", ["vendor"])), *CLUSTER[1:]], "v1.15.1", "vendor"),
    ],
)
def test_what_could_not_be_checked_is_named(documents, current, cause):
    upgrade = check(*documents, current=current)
    assert upgrade.verdict == "cannot-tell"
    assert any(cause in text for text in upgrade.unchecked)


def test_without_the_current_release_it_still_names_what_is_refused_and_claims_no_fate():
    upgrade = check(*CLUSTER, dumped(GUARANTEED), current=None)
    assert [finding.kind for finding in upgrade.findings] == ["refused"]
    assert not any("No job's fate" in line for line in upgrade.summary)


def test_an_earlier_release_is_no_upgrade():
    with pytest.raises(NothingToDo, match="older"):
        check(*CLUSTER, to="v1.9.0")


def test_names_stay_text_in_markdown():
    queue = dumped(make.queue("<b>```", guarantee={"cpu": "1"}))
    prose, *fenced = to_markdown(check(*CLUSTER, queue)).split("\n````\n")
    assert "<b>" not in prose
    assert "<b>```" in fenced[0]

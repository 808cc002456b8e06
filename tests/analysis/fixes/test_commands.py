"""What `fix` tells its user to do on the cluster. tests/system runs the commands on a real API server."""

import json
from pathlib import Path

import pytest

from playground.cli import main
from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.kubectl import Kubectl
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.manifests.missing.objects import fill_missing, find_missing, is_assumed
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from tests.support.answers import dumped, fixes, scenario_of
from tests.support.objects import conf, job, manifest, node, pod, podgroup, priority_class, queue, steps, template
from tests.support.outcome import as_file
from tests.support.shell import Shell

HARM = Path(__file__).parents[1] / "harm"
AWKWARD = 'it\'s $(touch made) `touch made`; "x"\n%s'
NOON = "2026-03-01T12:00:00Z"
PENDING = {"state": {"phase": "Pending"}}
CAPPED = (dumped(node("a")), dumped(queue("q", capability={"cpu": 1})), job("x", 2, queue="q"))
PREEMPTING = conf("allocate, preempt", ["priority", "gang"], ["predicates"])


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def fixes_for(ref, *names):
    files = [SourceFile(name, (HARM / name).read_text()) for name in names]
    scenario = load(files, Settings(assume=("unsimulated-usage",)))
    return {fix.kind: fix for fix in reversed(find_fixes(scenario, ref).fixes)}


def patch_of(call):
    return [(one["op"], one["path"], one.get("value")) for one in json.loads(call.words[-1])]


def deployment(name, replicas=1, **shape):
    pods = template(labels={"app": name}, restartPolicy="Always", **shape)
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": pods}
    return manifest("apps/v1", "Deployment", name, spec=spec)


def terminating(name, due, grace=30, **shape):
    made = dumped(pod(name, nodeName="a", **shape), status={"phase": "Running"})
    made["metadata"] |= {"deletionTimestamp": due, "deletionGracePeriodSeconds": grace}
    return made


def test_a_snapshots_deployment_is_patched_in_the_one_field_on_a_context_that_is_asked_for(shell):
    fix = fixes_for("deployment/default/infer", "snapshot.yaml")["spelling"]
    assert "command" not in fix.diff
    code, complaint, calls = shell.run(fix.kubectl)
    assert (code != 0, "CONTEXT" in complaint, calls) == (True, True, [])
    _, _, [call] = shell.run(fix.kubectl, CONTEXT="prod")
    assert call.words[:6] == ["kubectl", "--context=prod", "patch", "deployments.apps", "infer", "--namespace=default"]
    container = "/spec/template/spec/containers/0"
    old, new = (
        [f"{container}/resources/{side}/nvidia.com~1{name}" for side in ("requests", "limits")]
        for name in ("gpus", "gpu")
    )
    assert set(patch_of(call)) == {
        ("test", "/metadata/uid", "00000000-0000-0000-0000-000000000011"),
        ("test", f"{container}/name", "main"),
        *((op, path, value) for path in old for op, value in (("test", "1"), ("remove", None))),
        *((op, path, value) for path in new for op, value in (("test", None), ("add", "1"))),
    }


@pytest.mark.parametrize(
    ("names", "why"),
    [(["snapshot.yaml", "urgent.yaml"], "blanked"), (["fix-no-configmap.yaml"], "the default was assumed")],
)
def test_a_blanked_or_assumed_configuration_is_edited_by_hand(names, why):
    found = fixes_for("vcjob/default/urgent", *names)
    assert {fix.kubectl for fix in found.values()} == {None}
    edit = next(fix for kind, fix in found.items() if "action" in kind).by_hand[0]
    assert why in edit.text
    assert edit.lines[:2] == (
        '- actions: "enqueue, allocate, backfill"',
        '+ actions: "enqueue, allocate, backfill, preempt"',
    )


def test_the_default_configuration_stays_marked_as_assumed_in_the_edited_input():
    fix = fixes_for("vcjob/default/urgent", "fix-no-configmap.yaml")["overcommit+action"]
    assert [one.kind for one in load(fix.files).manifests if is_assumed(one.body)] == ["configmap"]


@pytest.mark.parametrize(
    ("tail", "is_written"),
    [
        ("", True),
        ("# ask the platform team\n", True),
        ("#\n", False),
        ("metrics: {}\n", False),
        ("metrics: {address: blanked-2}\n", False),
        ("metrics: {elasticsearch.password: hunter2}\n", False),
    ],
)
def test_a_configuration_is_written_only_if_it_is_whole_and_holds_no_secret(tail, is_written, shell):
    text = conf("enqueue, allocate")["data"]["volcano-scheduler.conf"] + tail
    configmap = manifest("v1", "ConfigMap", "ours", data={"volcano-scheduler-ci.conf": text})
    fix = fixes("vcjob/x", dumped(configmap), node("a"), job("x", cpu=0))["action"]
    assert (bool(fix.kubectl), bool(fix.by_hand)) == (is_written, not is_written)
    if is_written:
        _, _, [call] = shell.run(fix.kubectl, CONTEXT="prod")
        assert call.words[3:6] == ["configmaps", "ours", "--namespace=default"]
        assert patch_of(call)[1:] == [
            ("test", "/data/volcano-scheduler-ci.conf", text),
            ("replace", "/data/volcano-scheduler-ci.conf", text.replace("allocate", "allocate, backfill")),
        ]


def test_a_field_is_tested_as_the_dump_spells_it_on_the_context_that_it_names(shell):
    _, _, [call] = shell.run(fixes("vcjob/x", steps(context="my prod"), *CAPPED)["capability"].kubectl)
    assert call.words[1:5] == ["--context=my prod", "patch", "queues.scheduling.volcano.sh", "q"]
    assert patch_of(call)[1:] == [("test", "/spec/capability/cpu", 1), ("replace", "/spec/capability/cpu", "2")]


@pytest.mark.parametrize(
    ("why", "documents"),
    [
        ("masked", [steps(masked=True), *CAPPED]),
        ("not from a dump", [CAPPED[0], queue("q", capability={"cpu": 1}), CAPPED[2]]),
        ("changes it after the dump", [*CAPPED, queue("q", weight=2)]),
        (
            "changes it after the dump",
            [*CAPPED, steps({"at": "0s", "patch": "queue/q", "with": {"spec": {"weight": 2}}})],
        ),
    ],
)
def test_what_the_dump_does_not_vouch_for_is_edited_by_hand(why, documents):
    fix = fixes("vcjob/x", *documents)["capability"]
    [edit] = fix.by_hand
    assert (fix.kubectl, why in edit.text) == (None, True)
    assert edit.lines == ('- spec.capability.cpu: "1"', '+ spec.capability.cpu: "2"')


def test_the_lines_to_edit_leave_out_what_admission_adds():
    [edit] = fixes("pod/x", node("a", taints=[{"key": "k", "effect": "NoSchedule"}]), pod("x"))["toleration"].by_hand
    assert edit.lines == ('+ spec.tolerations: [{"key": "k", "operator": "Exists", "effect": "NoSchedule"}]',)


def test_a_masked_dump_is_still_masked_once_shrunk():
    small = shrink(scenario_of(steps(masked=True), *CAPPED), "vcjob/default/x")
    assert load([SourceFile("small.yaml", small.to_json()["scenario"])]).masked


def test_a_guess_at_a_missing_object_is_not_created():
    fix = fixes("vcjob/x", dumped(node("a")), dumped(job("x", queue="q"), status=PENDING))["missing"]
    assert (fix.kubectl, fix.by_hand[0].text) == (None, "Create queue/q by hand: its values are assumed.")


def test_no_command_names_what_was_filled_in():
    hog = dumped(pod("hog", cpu=8, nodeName="a", group="hog"), status={"phase": "Running"})
    group = dumped(podgroup("hog", 0), status={"phase": "Running"})
    others = (dumped(PREEMPTING), dumped(node("a")), group, hog, job("other", 0, at=19, priority="high"))
    files = [as_file([*others, dumped(deployment("x"))])]
    filled = load(fill_missing(files, find_missing(load(files))), Settings(until=20_000))
    assert [one.ref for one in filled.manifests if is_assumed(one.body)] == ["priorityclass/high"]
    fix = next(fix for fix in find_fixes(filled, "deployment/default/x").fixes if fix.kind == "priority")
    assert (fix.kubectl, "priorityclass/high" in fix.by_hand[0].text) == (None, True)


def test_every_object_is_checked_before_the_first_is_changed(shell):
    low = dumped(priority_class("low", 5))
    waiting = dumped(job("x"), status=PENDING)
    running = [
        dumped(pod(f"hog-{n}", nodeName="a", group="hog", priority=5), status={"phase": "Running"}) for n in range(8)
    ]
    group = dumped(podgroup("hog", priorityClassName="low"), status={"phase": "Running"})
    fix = fixes("vcjob/x", dumped(PREEMPTING), dumped(node("a")), low, group, *running, waiting)["priority"]
    _, _, (check, create, patch) = shell.run(fix.kubectl, CONTEXT="prod")
    assert ("--dry-run=server" in check.words, {op for op, _, _ in patch_of(check)}) == (True, {"test"})
    assert json.loads(create.input)["value"] == 6
    assert patch_of(patch)[-1] == ("add", "/spec/priorityClassName", "priority-6")
    assert len(shell.run(fix.kubectl, CONTEXT="prod", FAILING="*dry-run*")[2]) == 1
    assert fix.destroys == ("The scheduler evicts 1 pod of hog. Unsaved work is lost.",)


def test_a_pod_within_its_grace_period_is_not_offered_for_force_deletion():
    found = fixes_for("vcjob/default/train", "checkpointing.yaml")
    assert found
    assert not any("force" in kind for kind in found)


def test_nor_is_it_taken_along_with_one_that_is_past_its_own():
    pods = (
        terminating("saving", "2026-03-01T12:25:00Z", 1800, cpu=4),
        terminating("dead", "2026-03-01T11:59:00Z", cpu=4),
    )
    found = {cpu: fixes("vcjob/x", steps(now=NOON), dumped(node("a")), *pods, job("x", cpu=cpu)) for cpu in (4, 8)}
    assert found[4]["force-delete"].title == "Force-delete the terminating pod dead"
    assert not any("saving" in fix.title for fix in found[8].values())


def test_a_pod_that_only_the_run_deletes_is_forced_after_its_grace_period_and_by_no_command():
    old = dumped(pod("old", cpu=8, nodeName="a", stop_takes="never"), status={"phase": "Running"})
    documents = (dumped(node("a")), old, steps({"at": "2s", "delete": "pod/old"}), job("x", at=3))
    fix = fixes("vcjob/x", *documents, until=60)["force-delete"]
    assert (fix.starts_at, fix.kubectl) == (32_000, None)


def test_a_forced_deletion_says_what_it_destroys(tmp_path, capsys):
    documents = [steps(now=NOON), dumped(node("a")), terminating("dead", "2026-03-01T11:00:00Z", cpu=8), job("x")]
    (tmp_path / "dump.yaml").write_text(as_file(documents).text)
    assert main(["fix", "vcjob/x", "-f", str(tmp_path / "dump.yaml")]) == 0
    first = capsys.readouterr().out.split("\nFix: ")[1]
    assert "Destructive: Pod dead is removed" in first
    assert "costs other jobs nothing" not in first
    assert main(["fix", "vcjob/x", "-f", str(tmp_path / "dump.yaml"), "-o", "json"]) == 0
    assert "Pod dead is removed" in json.loads(capsys.readouterr().out)["fixes"][0]["destroys"][0]


def test_a_rollout_and_a_job_made_anew_say_which_pods_they_end():
    taint = {"key": "k", "effect": "NoSchedule"}
    nodes = (node("a", cpu=1), node("b", taints=[taint]))
    rolled = fixes("deployment/x", *nodes, deployment("x", 2))["toleration"]
    assert rolled.destroys == ("The rollout of deployment/x replaces its 1 running pod. Unsaved work is lost.",)
    remade = fixes("vcjob/x", *nodes, job("x", 2, minimum=1))["toleration"]
    assert "vcjob/x is deleted, with its 1 running pod" in remade.destroys[0]


def test_commands_keep_users_text_as_text(shell):
    kubectl = Kubectl("$(touch made)")
    lines = [
        kubectl.patch(f"pod/ns/{AWKWARD}", [{"value": AWKWARD}]),
        kubectl.create({"a": AWKWARD}),
        kubectl.check("pod/ns/--all", []),
        kubectl.delete("pod/ns/a?b", AWKWARD, force=False),
    ]
    _, _, (patched, created, checked, deleted) = shell.run("\n".join(lines))
    assert not (shell.folder / "made").exists()
    assert (patched.words[4], json.loads(patched.words[-1])) == (AWKWARD, [{"value": AWKWARD}])
    assert json.loads(created.input) == {"a": AWKWARD}
    assert checked.words[-2:] == ["--", "--all"]
    assert "--raw=/api/v1/namespaces/ns/pods/a%3Fb" in deleted.words
    assert json.loads(deleted.input)["preconditions"] == {"uid": AWKWARD}

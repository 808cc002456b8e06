import pytest

from scheduler_core.manifests.scenario import Settings
from tests.manifests.reading import JOB, NODE, annotated, errors, located, read
from tests.support import objects as make
from tests.support.outcome import as_file
from tests.support.workloads import replicated

SCHEDULER = """apiVersion: apps/v1
kind: Deployment
metadata: {name: volcano-scheduler}
spec: {template: {spec: {containers: [{image: "docker.io/volcanosh/vc-scheduler:v1.9.0", args: [-v=3]}]}}}
"""


def dumped(kind, name, created, rest=""):
    return (
        f"apiVersion: v1\nkind: {kind}\nmetadata: {{name: {name}, uid: u{name}, creationTimestamp: {created}}}\n{rest}"
    )


def in_pod(line):
    return JOB.replace("schedulerName: volcano", line)


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        (JOB.replace("4Gi", "512m"), "odd-quantity", 16, "0.512 bytes; did you mean 512Mi?"),
        (JOB.replace('"1"', "500M"), "odd-quantity", 16, "500,000,000 cores"),
        (JOB.replace("minAvailable", "minAvaliable"), "refused", 6, "Did you mean minAvailable?"),
        (JOB.replace("cpu:", "nvidia.com/gpus:"), "odd-resource", 16, "did you mean nvidia.com/gpu?"),
        (in_pod("schedulerName: volcano-scheduler"), "scheduler-name", 12, "`volcano`"),
        (in_pod("queue: research"), "refused", 12, "It belongs under spec."),
        (in_pod("resourceClaims: [{name: a}]"), "unsimulated-dra", 12, "assumed"),
        (annotated(NODE, cuont=2), "odd-annotation", 3, "did you mean playground/count?"),
        (JOB.replace("train", "train\n  annotations: {playground/run-for: 1h}"), "odd-annotation", 5, "pod template"),
        (NODE.replace("allocatable", "config"), "empty-node", 1, "allocatable"),
        ("apiVersion: playground/v1\nkind: Senario\n", "unknown-kind", 1, "kind Scenario of playground/v1"),
        (JOB.replace("Job", "job"), "unknown-kind", 1, "Job of batch.volcano.sh/v1alpha1"),
        (JOB.replace("Job", "AscendJob").replace("batch.volcano.sh", "x.io"), "unknown-workload", 1, "AscendJob"),
    ],
)
def test_a_typo_or_what_is_not_simulated_is_warned_of(text, code, line, words):
    problems = read(text).problems
    assert located(problems) == [(code, line)]
    assert (problems[0].severity, words in problems[0].message) == ("warning", True)


@pytest.mark.parametrize(
    ("documents", "codes"),
    [
        ([make.job("j", 0)], ["no-pods"]),
        ([replicated("Deployment", replicas=0)], ["no-pods"]),
        ([make.podgroup("g", 0)], ["no-pods"]),
        ([make.podgroup("g", 0), make.pod("p", group="g")], []),
        ([make.job("j", tasks=[make.task("a", 0), make.task("b", 1)])], []),
        ([make.queue("q") | {"status": {"state": "Closed"}}], ["ignored-status"]),
        ([make.queue("q") | {"status": {"state": "Open"}}], []),
    ],
)
def test_what_does_nothing_gets_a_note(documents, codes):
    problems = read(as_file(documents).text).problems
    assert [(problem.severity, problem.code) for problem in problems] == [("note", code) for code in codes]


def test_a_dumped_kind_in_the_wrong_case_is_warned_of_but_not_its_namesake_in_another_group():
    def codes(text):
        return [problem.code for problem in read(text).problems]

    assert codes(dumped("NODE", "a", "null")) == ["unknown-kind"]
    assert codes(dumped("Queue", "a", "null").replace("v1", "scheduling.run.ai/v2")) == ["not-understood-in-dump"]


def test_a_kubeconfig_is_not_taken_for_a_misspelt_configmap():
    assert "unknown-kind" not in [problem.code for problem in read("apiVersion: v1\nkind: Config\n").problems]


def test_kinds_that_do_not_matter_are_counted_in_one_note():
    secret = "apiVersion: v1\nkind: Secret\n"
    scenario = read(secret, secret, "apiVersion: v1\nkind: ConfigMap\ndata: {a: b}\n")
    assert scenario.manifests == ()
    assert [note.message.partition(": ")[2] for note in scenario.problems] == ["1 ConfigMap, 2 Secret"]


def test_an_install_bundle_gives_its_release_and_no_pods():
    scenario = read(SCHEDULER.replace("-v=3", "--minimum-feasible-nodes=5"))
    assert (scenario.manifests, scenario.settings.volcano) == ((), "v1.9.0")
    assert "--minimum-feasible-nodes=5 is not simulated" in scenario.problems[-1].message
    assert read(SCHEDULER, settings=Settings("v1.7.0")).settings.volcano == "v1.7.0"
    assert read("basic: {image_tag_version: v1.11.2}\n").settings.volcano == "v1.11.2"


def test_a_dump_exists_at_zero_in_creation_order_and_says_what_is_assumed():
    beat = "status: {conditions: [{type: Ready, status: 'True', lastHeartbeatTime: 2026-03-01T09:00:00Z}]}\n"
    young = annotated(dumped("Pod", "young", "2026-02-02T00:00:00Z"), at="5s", count=3)
    scenario = read(
        young, dumped("Pod", "old", "2026-02-01T00:00:00Z"), dumped("Node", "a", "2026-01-01T00:00:00Z", beat)
    )
    assert [(m.name, m.at, m.dumped) for m in scenario.manifests] == [
        ("a", 0, True),
        ("old", 0, True),
        ("young", 0, True),
    ]
    assert scenario.now.isoformat() == "2026-03-01T09:00:00+00:00"
    assert [note.code for note in scenario.problems] == ["assumed-release", "assumed-configuration", "assumed-run-time"]


def test_a_manifest_follows_the_dumped_object_that_it_updates():
    node = dumped("Node", "a", "2026-01-01T00:00:00Z")
    assert [manifest.dumped for manifest in read(NODE, node).manifests] == [True, False]
    assert located(errors(node, node)) == [("duplicate-object", 5)]


def test_events_of_either_api_are_kept():
    event = dumped("Event", "e", "2026-01-01T00:00:00Z", "note: no room\nregarding: {kind: Pod, name: p}\n")
    (kept,) = read(event.replace("v1", "events.k8s.io/v1")).manifests
    assert (kept.kind, kept.body["message"], kept.body["involvedObject"]["name"]) == ("event", "no room", "p")

import json

import pytest

from scheduler_core.manifests.kinds import CONF_KEY, KINDS, parse_ref
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Settings
from scheduler_core.manifests.schema.catalogue import describe_kinds
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.problems import InputError
from tests.manifests.reading import JOB, NODE, SCENARIO, annotated, errors, located, read

CONF = "actions: allocate\ntiers:\n- plugins:\n  - name: gang\n"
CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n"
INDENTED = "    " + CONF.replace("\n", "\n    ").rstrip(" ")


def queue(name, parent="root"):
    head = "apiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\n"
    return f"{head}metadata: {{name: {name}}}\nspec: {{parent: {parent}}}\n"


@pytest.mark.parametrize(
    "data",
    [
        JOB.replace("\n", "\r\n").encode(),
        JOB.encode("utf-8-sig"),
        JOB.replace("\n", "\r\n").encode("utf-16"),
        f"# only a comment\n---\n--- # more\n{JOB}...\n---\n".encode(),
        JOB.replace('"1"', "1").encode(),
        JOB.replace("minAvailable: 2", "minAvailable: &n 2\n  queue:").replace("replicas: 2", "replicas: *n").encode(),
        json.dumps({"kind": "List", "items": [parse_value(JOB)]}, indent="\t").encode(),
        json.dumps([parse_value(JOB)]).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(data):
    scenario = read_scenario([decode("a.yaml", data)])
    assert ([manifest.body for manifest in scenario.manifests], scenario.problems) == ([parse_value(JOB)], ())


def test_another_encoding_is_named_with_its_line():
    with pytest.raises(InputError, match=r"a\.yaml:2: this is not UTF-8"):
        decode("a.yaml", "a: 1\n# café\n".encode("latin-1"))


def test_a_number_or_a_truth_value_for_a_string_keeps_its_spelling():
    (node,) = read(NODE.replace("name: a", "name: n, labels: {a: 1.10, b: yes, c: 007, d: 5, e: }")).manifests
    assert (node.name, node.body["metadata"]["labels"]) == (
        "n",
        {"a": "1.10", "b": "yes", "c": "007", "d": "5", "e": ""},
    )


def test_every_error_is_reported_at_once():
    broken = JOB.replace("4Gi", "4Ei").replace("replicas: 2", "replicas: '{{ .n }}'")
    found = errors(broken, "a:\n\tb\n", "kind: Pod\n", NODE, NODE)
    assert located(found) == [
        ("unrendered-template", 9),
        ("bad-field", 16),
        ("tab", 20),
        ("not-a-manifest", 22),
        ("duplicate-object", 29),
    ]
    assert "too large" in found[1].message
    assert "a.yaml:24" in found[4].message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("# nothing\n", "empty"),
        ("Name:         train\nNamespace:    default\nLabels:       <none>\n", "describe-output"),
        ("NAME: train\nLAST DEPLOYED: Mon Mar  2 10:00:00 2026\nMANIFEST:\n", "helm-output"),
        ("NAME    READY   STATUS\ntrain   0/1     Pending\n", "table-output"),
        (JOB.replace("name: train", 'name: "{{ .Release.Name }}"'), "unrendered-template"),
        (JOB.replace("  name: train\n", ""), "bad-field"),
        (annotated(NODE, at="10"), "bad-field"),
        (SCENARIO + "  volcano: v1.2\n", "bad-field"),
        (SCENARIO + "  behaviour: {no-such: true}\n", "bad-field"),
        (SCENARIO + "  steps: [{delete: pod/a}]\n", "bad-field"),
        (SCENARIO + "  steps: [{at: 1s, delete: thing/a}]\n", "bad-field"),
        (SCENARIO + "  steps: [{at: 1s, command: AbortJob, target: queue/a}]\n", "bad-field"),
        (SCENARIO + "  steps: [{at: 1s, patch: queue/a, with: {spec: {capability: {cpu: lots}}}}]\n", "bad-field"),
        (SCENARIO + "  expect: [{object: pod/a, is: Running}]\n", "bad-field"),
    ],
)
def test_what_cannot_be_run_is_an_error(text, code):
    assert [problem.code for problem in errors(text)] == [code]


def test_what_admission_would_refuse_is_read():
    (job,) = read(JOB.replace("minAvailable: 2", "minAvailable: -9")).manifests
    assert job.body["spec"]["minAvailable"] == -9


def test_copies_and_the_order_within_an_instant():
    scenario = read(JOB, queue("leaf", "team"), annotated(NODE, count=2, every="5s"), queue("team"))
    assert [(manifest.at, manifest.ref) for manifest in scenario.manifests] == [
        (0, "node/a-0"),
        (0, "queue/team"),
        (0, "queue/leaf"),
        (0, "vcjob/default/train"),
        (5000, "node/a-1"),
    ]
    assert [document.name for document in scenario.documents] == ["train", "leaf", "a", "team"]


def test_generated_names_differ():
    first, second = read(*[JOB.replace("name: train", "generateName: train-")] * 2).manifests
    assert first.name != second.name
    assert (first.name[:6], len(first.name)) == ("train-", 11)


def test_the_scenario_document_is_read_and_chosen_settings_hold_over_it():
    script = """  title: T
  seed: 3
  until: 1m
  now: 2026-03-01T10:00:00+01:00
  steps:
  - {at: 9s, exit: pod/p, code: 137, namespace: team}
  - {at: 1s, patch: no/a, with: {spec: {taints: null}, metadata: {labels: {a: 1, b: null}}}}
  - {at: 2s, apply: {apiVersion: v1, kind: Node, metadata: {name: late}}}
  expect:
  - {by: 9s, object: vj/train, is: Running}
"""
    scenario = read(SCENARIO + script, settings=Settings(seed=0))
    assert (scenario.title, scenario.settings, scenario.now.hour) == ("T", Settings(seed=0, until=60_000), 9)
    patch, end = scenario.steps
    assert (patch.target, patch.patch) == (
        "node/a",
        {"spec": {"taints": None}, "metadata": {"labels": {"a": "1", "b": None}}},
    )
    assert (end.target, end.code, end.origin.line) == ("pod/team/p", 137, 9)
    assert [(manifest.ref, manifest.at) for manifest in scenario.manifests] == [("node/late", 2000)]
    assert [(claim.by, claim.target) for claim in scenario.expectations] == [(True, "vcjob/default/train")]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (CONF, 4),
        (f"{CONFIG_MAP}  {CONF_KEY}: |\n{INDENTED}", 9),
        (
            f"{CONFIG_MAP}  volcano-scheduler-ci.conf: |\n{INDENTED}",
            9,
        ),
        (f"custom:\n  scheduler_config_override: |\n{INDENTED}", 6),
    ],
)
def test_the_scheduler_configuration_in_each_of_its_homes(text, line):
    (conf,) = read(text).manifests
    assert conf.body["data"] == {CONF_KEY: CONF}
    assert conf.locate(("data", CONF_KEY, "tiers", 0, "plugins", 0)).line == line
    assert located(errors(text.replace("- name: gang", "- name: a: b"))) == [("syntax", line)]


def test_old_api_versions_and_typed_lists():
    old = queue("a").replace("volcano.sh/v1beta1", "incubator.k8s.io/v1alpha1")
    scenario = read(old, "apiVersion: v1\nkind: NodeList\nitems: [{metadata: {name: b, uid: u}}]\n")
    assert [manifest.ref for manifest in scenario.manifests] == ["node/b", "queue/a"]


@pytest.mark.parametrize(
    ("text", "ref"),
    [
        ("vj/a", "vcjob/team/a"),
        ("jobs/a", "job/team/a"),
        ("jobs.batch.volcano.sh/x/a", "vcjob/x/a"),
        ("Q/a", "queue/a"),
    ],
)
def test_references_take_kubectls_names(text, ref):
    assert parse_ref(text, "team") == ref


def test_the_editor_is_told_of_each_kind_and_its_fields():
    described = {kind["name"]: kind["schema"] for kind in json.loads(json.dumps(describe_kinds()))}
    assert described.keys() == KINDS.keys() - {"event"} | {"scenario"}
    assert "gang" in described["vcjob"]["properties"]["spec"]["properties"]["minAvailable"]["description"]


def test_fields_that_old_versions_had_are_converted():
    spark = "apiVersion: sparkoperator.k8s.io/v1beta1\nkind: SparkApplication\nspec: {driver: {cores: 0.1}}\n"
    deployment = "apiVersion: extensions/v1beta1\nkind: Deployment\nspec: {template: {metadata: {labels: {a: b}}}}\n"
    first, second = read(*(text + "metadata: {name: a}\n" for text in (spark, deployment))).manifests
    assert first.body["spec"]["driver"] == {"coreRequest": "0.1"}
    assert second.body["spec"]["selector"] == {"matchLabels": {"a": "b"}}


def test_a_kubernetes_job_with_tasks_is_pointed_to_volcanos_group():
    [problem] = read(JOB.replace("batch.volcano.sh/v1alpha1", "batch/v1")).problems
    assert problem.origin.line == 1
    assert "Write batch.volcano.sh/v1alpha1." in problem.message


def test_a_lone_carriage_return_ends_a_comment_and_a_line():
    scenario = read(f"# two objects\n{NODE}---\n{JOB}".replace("\n", "\r"))
    lines = [(manifest.kind, manifest.locate(()).line) for manifest in scenario.manifests]
    assert lines == [("node", 2), ("vcjob", NODE.count("\n") + 3)]

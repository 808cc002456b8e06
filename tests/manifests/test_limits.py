import pytest

from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Settings
from scheduler_core.model.problems import InputError
from tests.manifests.reading import JOB, NODE, SCENARIO, annotated, errors, read

BOMB = "a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))
HUGE_JOB = JOB.replace("replicas: 2", "replicas: 2000000000")
GROUPS = "apiVersion: leaderworkerset.x-k8s.io/v1\nkind: LeaderWorkerSet\nmetadata: {name: a}\n"
PAST_A_LIMIT = {
    "alias bomb": (BOMB, "alias-bytes"),
    "bomb in the configuration": (
        "custom:\n  scheduler_config_override: |\n    " + BOMB.replace("\n", "\n    "),
        "alias-bytes",
    ),
    "nesting by aliases": (CHAIN, "nesting"),
    "deep YAML": ("a: " + "[" * 100_000, "nesting"),
    "deep JSON": ("[" * 100_000 + "]" * 100_000, "nesting"),
    "JSON just too deep": ("[" * 101 + "]" * 101, "nesting"),
    "replicas": (HUGE_JOB, "pods"),
    "replicas of copies": (JOB.replace("name: train", "name: a\n  annotations: {playground/count: '600000'}"), "pods"),
    "replicas of groups": (GROUPS + "spec: {replicas: 2000, leaderWorkerTemplate: {size: 2000}}\n", "pods"),
    "executors in sparkConf": (
        "apiVersion: sparkoperator.k8s.io/v1beta2\nkind: SparkApplication\nmetadata: {name: a}\n"
        "spec: {sparkConf: {spark.executor.instances: '2000000000'}}\n",
        "pods",
    ),
    "replicas in a patch": (
        SCENARIO + "  steps: [{at: 1s, patch: deploy/a, with: {spec: {replicas: 9999999}}}]\n",
        "pods",
    ),
    "nodes": (annotated(NODE, count=10**15), "nodes"),
    "objects": (annotated(NODE.replace("Node", "Namespace"), count=10**15), "objects"),
    "until": (SCENARIO + "  until: 100000h\n", "until"),
    "last copy": (annotated(NODE, count=1000, every="100h"), "until"),
    "total amount": (annotated(NODE.replace("cpu: 4", "memory: 7Pi"), count=1000), "amount"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name(case):
    text, limit = PAST_A_LIMIT[case]
    (problem,) = errors(text)
    assert problem.code == f"limit-{limit}"
    assert problem.origin


def test_an_amount_that_would_overflow_is_refused_but_a_boundless_quota_is_not():
    assert "too large" in errors(JOB.replace("4Gi", "9Ei"))[0].message
    queue = "apiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\nmetadata: {name: root}\n"
    assert read(queue + "spec: {capability: {cpu: '9223372036854775807'}}\n").manifests


def test_limits_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("PLAYGROUND_MAX_PODS", "2")
    monkeypatch.setenv("PLAYGROUND_MAX_UNTIL", "1h")
    assert read(JOB).pods == 2
    assert "the limit is 2 (PLAYGROUND_MAX_PODS)" in errors(JOB.replace("replicas: 2", "replicas: 3"))[0].message
    assert errors(JOB, settings=Settings(until=3_600_001))[0].code == "limit-until"
    with pytest.raises(InputError, match="PLAYGROUND_MAX_NODES is 'many'; write it like 50000"):
        Limits.from_environment({"PLAYGROUND_MAX_NODES": "many"})


@pytest.mark.parametrize(
    ("text", "limit"),
    [(JOB, "input_bytes"), (JOB, "values"), ("[" + "1," * 20 + "1]", "values"), ("---\n" * 50, "objects")],
)
def test_size_is_limited(text, limit):
    assert errors(text, limits=Limits(**{limit: 10}))[0].code == f"limit-{limit.replace('_', '-')}"

import json
import re
from dataclasses import replace

import pytest

from playground.kube.protocol import Answer
from scheduler_core.history.objects import Selection, kubernetes_list
from scheduler_core.history.served import served
from scheduler_core.manifests.kinds import KINDS
from tests.support import objects as make
from tests.support import workloads
from tests.support.kube_api import TABLE, Viewer, run_of

PODS, DEFAULT_PODS = "/api/v1/pods", "/api/v1/namespaces/default/pods"
JOBS = "/apis/batch.volcano.sh/v1alpha1/jobs"
RUN = run_of(
    make.node("n", cpu=8),
    make.job("train", 3, at=2, labels={"team": "a"}),
    make.job("stuck", 2, at=5, nodeSelector={"absent": "label"}),
    make.pod("lone", namespace="other", run_for=60),
)
TRAIN, STUCK = ["train-w-0", "train-w-1", "train-w-2"], ["stuck-w-0", "stuck-w-1"]


@pytest.fixture
def viewer():
    return Viewer(RUN, 10)


def path_of(kind):
    return f"/{'apis' if kind.group else 'api'}/{kind.api_version}"


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_is_discovered_in_both_ways_and_can_be_listed(viewer, kind):
    (plain,) = (one for one in viewer.read(path_of(kind))["resources"] if one["name"] == kind.plural)
    assert (plain["kind"], plain["namespaced"]) == (kind.api_kind, kind.namespaced)
    accept = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json"
    groups = viewer.read("/apis" if kind.group else "/api", accept=accept)["items"]
    (group,) = (one for one in groups if one["metadata"]["name"] == kind.group)
    assert kind.plural in [one["resource"] for version in group["versions"] for one in version["resources"]]
    assert viewer.read(f"{path_of(kind)}/{kind.plural}")["kind"] == f"{kind.api_kind}List"
    assert viewer.read(f"{path_of(kind)}/{kind.plural}", accept=TABLE)["columnDefinitions"]


def test_the_objects_are_those_of_get(viewer):
    expected = kubernetes_list(RUN.state(10_000), RUN.scenario.now, Selection(["pod"]))
    listed = viewer.read(PODS)
    assert listed["items"] == [served("pod", pod) for pod in expected["items"]]
    assert listed["metadata"] == expected["metadata"]
    assert viewer.read(f"{DEFAULT_PODS}/stuck-w-0") == listed["items"][0]
    assert Viewer(RUN, 1).names(PODS) == ["lone"]


def test_a_namespace_exists_once_something_is_in_it(viewer):
    assert {"default", "other"} <= set(viewer.names("/api/v1/namespaces"))
    assert viewer.read("/api/v1/namespaces/other")["status"] == {"phase": "Active"}
    assert viewer.read("/api/v1/namespaces/absent", 404)["details"]["kind"] == "namespaces"
    assert viewer.names("/api/v1/namespaces/other/pods") == ["lone"]
    assert viewer.read("/api/v1/namespaces/other/pods/train-w-0", 404)["message"] == 'pods "train-w-0" not found'


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"labelSelector": "team=a"}, TRAIN),
        ({"labelSelector": "volcano.sh/job-name in (stuck),volcano.sh/task-index!=0"}, STUCK[1:]),
        ({"fieldSelector": "spec.nodeName=n,metadata.namespace=default"}, TRAIN),
        ({"fieldSelector": "spec.nodeName=,status.phase=Pending"}, STUCK),
        ({"fieldSelector": "metadata.name=lone"}, ["lone"]),
        ({"fieldSelector": "spec.schedulerName!=volcano"}, []),
    ],
)
def test_selectors_choose_alike_for_lists_and_tables(viewer, query, names):
    assert viewer.names(PODS, **query) == names
    assert [row["cells"][0] for row in viewer.read(PODS, accept=TABLE, **query)["rows"]] == names


def test_the_events_of_an_object_are_found_as_describe_asks(viewer):
    uid = viewer.read(f"{DEFAULT_PODS}/stuck-w-0")["metadata"]["uid"]
    about = f"involvedObject.name=stuck-w-0,involvedObject.namespace=default,involvedObject.uid={uid}"
    (event,) = viewer.read("/api/v1/namespaces/default/events", fieldSelector=about)["items"]
    assert event["reason"] == "FailedScheduling"
    assert viewer.read(f"/api/v1/namespaces/default/events/{event['metadata']['name']}") == event
    (same,) = viewer.read("/apis/events.k8s.io/v1/events", fieldSelector=about.replace("involvedObject", "regarding"))[
        "items"
    ]
    assert (same["apiVersion"], same["note"], same["regarding"]["uid"]) == ("events.k8s.io/v1", event["message"], uid)


@pytest.mark.parametrize("query", [{}, {"labelSelector": "volcano.sh/job-name"}])
def test_pages_are_all_of_the_first_ones_moment(viewer, query):
    playing = Viewer(RUN, 10, speed=0.01)
    page = playing.read(PODS, limit=2, **query)
    playing.cluster._clock = replace(playing.cluster.clock(), started=0)
    items = page["items"]
    while token := page["metadata"].get("continue"):
        page = playing.read(PODS, limit=2, **{"continue": token}, **query)
        items += page["items"]
        assert 0 < len(page["items"]) <= 2
    assert items == viewer.read(PODS, **query)["items"] and playing.cluster.clock().now() == 20_000


def test_a_list_past_the_limit_is_paged_or_refused_and_never_cut_in_silence(viewer):
    viewer.cluster.most_bytes, viewer.cluster.limit_name = 1000, "THE_LIMIT"
    assert "THE_LIMIT" in viewer.read(PODS, 413)["message"]
    page = viewer.read(PODS, limit=500)
    assert page["metadata"]["continue"] and 0 < len(page["items"]) < 6


def test_a_row_carries_as_much_of_its_object_as_is_asked_for(viewer):
    def row(**query):
        return viewer.read(f"{DEFAULT_PODS}/train-w-0", accept=TABLE, **query)["rows"][0]

    assert row()["cells"][:5] == ["train-w-0", "1/1", "Running", "0", "8s"]
    assert row()["object"]["metadata"]["labels"]["team"] == "a" and "spec" not in row()["object"]
    assert row(includeObject="Object")["object"] == viewer.read(f"{DEFAULT_PODS}/train-w-0")
    assert row(includeObject="None")["object"] is None


def test_a_scale_is_discovered_and_read():
    viewer = Viewer(run_of(make.node("n"), workloads.replicated("Deployment", replicas=3)), 10)
    assert "deployments/scale" in [one["name"] for one in viewer.read("/apis/apps/v1")["resources"]]
    path = "/apis/apps/v1/namespaces/default/deployments/web/scale"
    scale = viewer.read(path)
    assert (scale["spec"], scale["status"]) == ({"replicas": 3}, {"replicas": 3, "selector": "app=web"})
    assert viewer.read(path, accept=TABLE)["rows"][0]["cells"] == ["web", 3, 3]
    assert "could not find" in viewer.read(f"{DEFAULT_PODS}/any/scale", 404)["message"]


def test_there_is_an_openapi_v2_for_kubectl_to_check_a_list_against(viewer):
    answer = viewer.ask("/openapi/v2", accept="application/com.github.proto-openapi.spec.v2@v1.0+protobuf")
    assert answer.code == 200 and answer.content_type.endswith("+protobuf")


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH", "DELETE"])
def test_a_write_is_forbidden_and_told_to_fork(viewer, method):
    status = viewer.read(f"{DEFAULT_PODS}/train-w-0", 403, method=method)
    assert status["reason"] == "Forbidden" and "fork" in status["message"]
    assert status["message"].startswith('pods "train-w-0" is forbidden')


@pytest.mark.parametrize(
    ("path", "code", "words"),
    [
        (f"{DEFAULT_PODS}/train-w-0/log", 400, "no logs"),
        (f"{DEFAULT_PODS}/train-w-0/exec", 400, "No container"),
        ("/apis/metrics.k8s.io/v1beta1/nodes", 404, "not simulated"),
        ("/api/v1/namespaces/default/secrets", 404, "not simulated"),
        ("/api/v1/namespaces/default/nodes", 404, "could not find"),
        ("/nothing", 404, "could not find"),
    ],
)
def test_what_is_not_simulated_says_so(viewer, path, code, words):
    assert words in viewer.read(path, code)["message"]


@pytest.mark.parametrize(
    "query",
    [{"limit": "-1"}, {"continue": "x"}, {"continue": "99999999.0"}, {"resourceVersion": "x"}, {"includeObject": "x"}],
)
def test_a_bad_parameter_is_refused(viewer, query):
    assert viewer.read(PODS, 400, accept=TABLE, **query)["reason"] == "BadRequest"


def test_a_review_is_answered_in_json_and_in_protobuf(viewer):
    def allowed(body, code=201):
        path = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
        return viewer.read(path, code, method="POST", body=body)["status"]

    def field(number, content):
        return bytes([number << 3 | 2, len(content)]) + content

    for verb, expected in ("watch", True), ("delete", False):
        assert allowed(json.dumps({"spec": {"resourceAttributes": {"verb": verb}}}).encode())["allowed"] == expected
        attributes = field(1, b"default") + field(2, verb.encode()) + field(5, b"pods")
        assert allowed(b"k8s\0" + field(2, field(2, field(1, attributes))))["allowed"] == expected
    assert {allowed(body, 400) for body in (b"", b"[]", b'{"spec": 1}', b"k8s\0\x12", b"k8s\0\xff")} == {"Failure"}


def test_an_undetermined_job_is_warned_of_wherever_it_shows_or_is_missed():
    claims = {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "one-gpu"}]}
    run = run_of(make.node("n", gpu=8), make.job("train", gpu=4, at=5, **claims), make.job("other"))
    viewer = Viewer(run, 10)
    for path in (
        PODS,
        JOBS,
        f"{DEFAULT_PODS}/train-w-0",
        f"{DEFAULT_PODS}/train-w-9",
        "/api/v1/nodes/n",
        "/api/v1/events",
    ):
        assert re.match(r'299 - "cannot tell: \S*train\S*: Dynamic', viewer.ask(path).headers()["Warning"]), path
    assert viewer.ask(f"{DEFAULT_PODS}/other-w-0").warnings == Viewer(run, 1).ask(PODS).warnings == ()
    assert any("vcjob/train" in text for text in Viewer(run, 1, speed=1).ask(PODS, watch="1").warnings)


def test_a_refused_object_and_an_early_end_are_warned_of():
    viewer = Viewer(run_of(make.node("n"), make.job("train", queue="absent")), 10)
    assert [text[:26] for text in viewer.ask(JOBS).warnings] == ["refused: vcjob/default/tra"]
    assert viewer.ask(PODS).warnings == ()
    assert Viewer(RUN, 1, speed=1).ask(PODS, watch="1").warnings[0].startswith("the run ends at 20s")


def test_warnings_stay_text_and_fit_a_proxys_buffer():
    header = Answer(b"", warnings=('a "b"\r\nSet-Cookie: é\\', *["long " * 500] * 50)).headers()["Warning"]
    assert header.startswith(r'299 - "a \"b\"\\r\\nSet-Cookie: \\xe9\\\\", 299')
    assert header.isascii() and header.isprintable() and len(header) < 3000 and "and more" in header

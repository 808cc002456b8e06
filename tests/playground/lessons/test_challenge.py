import pytest

from playground.lessons.challenge import forbidden_edits
from playground.lessons.course import read_course
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile

LESSONS = read_course().lessons
NODE = "apiVersion: v1\nkind: Node\nmetadata: {name: spare}\nstatus: {allocatable: {cpu: '8'}}\n"


def forbidden(slug, edit):
    lesson = LESSONS[slug]
    text = edit(lesson.files[0].text)
    assert text != lesson.files[0].text
    attempt = read_scenario([SourceFile("mine.yaml", text)])
    return forbidden_edits(read_scenario(lesson.files), attempt, lesson.script["challenge"]["mayEdit"])


def replacing(old, new):
    return lambda text: text.replace(old, new, 1)


def without_document(word):
    return lambda text: "---\n".join(document for document in text.split("---\n") if word not in document)


@pytest.mark.parametrize(
    ("slug", "edit"),
    [
        ("gang", lambda text: "# my notes\n" + "---\n".join(reversed(text.split("---\n")))),
        ("gang", replacing("title: Two jobs", "title: My two jobs")),
        ("gang", replacing('cpu: "32"', "cpu: 32")),
        ("gang", replacing("  until:", "  seed: 0\n  volcano: v1.15.1\n  until:")),
        ("queues", replacing("  weight: 1\n", "  weight: 1\n  capability: {nvidia.com/gpu: 8}\n")),
        ("zombie", replacing("  steps:\n", "  steps:\n  - {at: 12s, delete: pod/zombie, force: true}\n")),
    ],
)
def test_allows_layout_and_what_the_rules_name(slug, edit):
    assert forbidden(slug, edit) == []


@pytest.mark.parametrize(
    ("slug", "edit", "complaint"),
    [
        ("gang", without_document("name: beta"), "vcjob/beta was removed"),
        ("gang", without_document("kind: ConfigMap"), "scheduler was removed"),
        ("gang", lambda text: f"{text}---\n{NODE}", "node/spare was added"),
        ("gang", replacing("replicas: 4", "replicas: 2"), "vcjob/alpha: spec.tasks.0.replicas changed"),
        ("gang", replacing("at: 20s", "at: 5m"), "vcjob/beta: metadata.annotations.playground/at changed"),
        ("gang", replacing("is: Completed", "is: Pending"), "scenario: expect changed"),
        ("gang", replacing("enqueue, allocate", "allocate"), "scheduler: actions changed"),
        ("gang", replacing("  until:", "  seed: 3\n  until:"), "scenario: seed changed"),
        (
            "gang",
            replacing("  until:", "  steps: [{at: 30s, delete: vcjob/beta}]\n  until:"),
            "vcjob/beta: steps changed",
        ),
        ("failures", replacing("code: 137", "code: 0"), "pod/train-worker-1: steps changed"),
        ("minimums", replacing("minAvailable: 4", "minAvailable: 6"), "vcjob/train: spec.minAvailable changed"),
        ("zombie", replacing("{}", "{releasing-failed: true}"), "scenario: behaviour.releasing-failed changed"),
    ],
)
def test_names_each_other_edit(slug, edit, complaint):
    assert forbidden(slug, edit) == [complaint]


def test_a_later_manifest_cannot_change_what_the_first_may_not():
    later = f"---\n{NODE.replace('{name: spare}', '{name: gpu, annotations: {playground/at: 5s}}')}"
    assert forbidden("minimums", lambda text: text + later) == ["a later node/gpu was added"]

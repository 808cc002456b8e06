import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scheduler_core.manifests.editing.editor import CONF, SCENARIO, Editor, join_files, unified_diff
from scheduler_core.manifests.editing.rewriting import rewrite
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents, parse_value
from scheduler_core.manifests.yaml.writing import dump_inline, dump_yaml
from scheduler_core.model.problems import InputError

HEAD = "apiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\nmetadata: {name: a}\n"
CONF_MAP = """apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data:
  volcano-scheduler.conf: |
      actions: allocate  # no enqueue
      tiers:
      - plugins:
        - name: gang

# the end
"""


def editor_of(text, name="a.yaml"):
    return Editor([SourceFile(name, text)], default_conf="actions: enqueue\n")


def text_of(editor):
    return editor.files[0].text


@pytest.mark.parametrize(
    ("before", "patch", "after"),
    [
        ("spec:\n  weight: 1  # why\n", {"weight": 3}, "spec:\n  weight: 3  # why\n"),
        ("spec:\n  weight: 1  # why\n# end\n", {"parent": "y"}, 'spec:\n  weight: 1  # why\n  parent: "y"\n# end\n'),
        ("spec: {weight: 1}  # why\n", {"priority": 2}, "spec: {weight: 1, priority: 2}  # why\n"),
        ("spec: {weight: 1, priority: 2}\n", {"weight": None}, "spec: {priority: 2}\n"),
        ("spec:\n  weight: 1\n  # kept\n  priority: 2\n", {"weight": None}, "spec:\n  # kept\n  priority: 2\n"),
        ("spec:\n  weight: 1\n", {"weight": None}, "spec: {}\n"),
        ("spec:\n", {"capability": {"cpu": "4"}}, 'spec:\n  capability:\n    cpu: "4"\n'),
        ("", {"weight": 2}, "spec:\n  weight: 2\n"),
        ("spec:\n  weight:\n  other: x", {"weight": 2}, "spec:\n  weight: 2\n  other: x"),
        (
            "spec:\n  deserved: &r {cpu: 1}  # both\n  capability: *r\n",
            {"deserved": {"cpu": 2}},
            "spec:\n  deserved: &r {cpu: 2}  # both\n  capability: {cpu: 1}\n",
        ),
        (
            "spec:\n  deserved: &r {cpu: 1}  # both\n  capability:\n    <<: *r\n",
            {"capability": {"cpu": 2}},
            "spec:\n  deserved: &r {cpu: 1}  # both\n  capability:\n    <<: *r\n    cpu: 2\n",
        ),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_patch_touches_only_its_own_lines(before, patch, after, newline):
    editor = editor_of((HEAD + before).replace("\n", newline))
    editor.patch("queue/a", {"spec": patch})
    assert text_of(editor) == (HEAD + after).replace("\n", newline)


def test_json_stays_json():
    queue = parse_value(HEAD)
    editor = editor_of(json.dumps({"kind": "List", "items": [queue]}, indent=2), "a.json")
    editor.set("queue/a", ("spec", "weight"), 2)
    editor.add_step({"at": "1s", "delete": "queue/a"})
    assert json.loads(text_of(editor))["items"] == [queue | {"spec": {"weight": 2}}]
    assert editor.files[1].name == "added.yaml"


def test_items_of_a_list_are_edited_and_deleted_in_place():
    queues = [parse_value(HEAD), parse_value(HEAD.replace("name: a", "name: b"))]
    editor = editor_of("# dump\n" + dump_yaml({"items": queues, "kind": "List"}))
    editor.set("queue/b", ("spec", "weight"), 2)
    editor.delete("queue/a")
    assert text_of(editor) == "# dump\n" + dump_yaml({"items": [queues[1] | {"spec": {"weight": 2}}], "kind": "List"})


def test_the_configuration_is_edited_inside_its_block():
    editor = editor_of(CONF_MAP)
    editor.set(CONF, ("actions",), "enqueue, allocate")
    editor.insert(CONF, ("tiers", 0, "plugins"), {"name": "priority"}, 0)
    assert text_of(editor) == CONF_MAP.replace("allocate", "enqueue, allocate").replace(
        "- name: gang", "- name: priority\n        - name: gang"
    )


@pytest.mark.parametrize("text", [HEAD, HEAD + "---\nactions: backfill\n"])
def test_an_absent_or_bare_configuration_is_edited_too(text):
    editor = editor_of(text)
    editor.set(CONF, ("actions",), "allocate")
    assert read_scenario(editor.files).manifests[0].body["data"] == {"volcano-scheduler.conf": "actions: allocate\n"}


def test_steps_and_settings_go_into_one_scenario_document():
    editor = editor_of(HEAD)
    editor.add_step({"at": "1s", "delete": "queue/a"})
    editor.add_step({"at": "2s", "command": "CloseQueue", "target": "queue/a"})
    editor.remove_step(0)
    chosen = Settings("v1.7.0", {"releasing-failed": True}, seed=0, until=90_000)
    editor.write_settings(chosen)
    scenario = read_scenario(editor.files)
    assert (scenario.settings, [step.at for step in scenario.steps]) == (chosen, [2000])
    assert editor.get(SCENARIO, ("spec", "until")) == "1m30s"
    assert text_of(editor).startswith(HEAD)


def test_a_target_is_chosen_by_copy_name_or_time():
    counted = HEAD.replace("{name: a}", "{name: a, annotations: {playground/count: '2'}}")
    later = HEAD.replace("{name: a}", "{name: a, annotations: {playground/at: 9s}}")
    editor = editor_of(f"{later}---\n{counted}")
    editor.set("queue/a-1", ("spec", "weight"), 2)
    editor.set("queue/a@9s", ("spec", "weight"), 3)
    assert [m.body["spec"]["weight"] for m in read_scenario(editor.files).manifests] == [2, 2, 3]
    with pytest.raises(InputError, match="queue/b is not in the input"):
        editor.delete("queue/b")


def test_a_copy_is_edited_apart_and_shown_as_a_diff():
    editor = editor_of(HEAD + "---\n" + CONF_MAP)
    twin = editor.copy()
    twin.delete("queue/a")
    assert text_of(twin) == CONF_MAP
    assert "\n-kind: Queue\n" in unified_diff(editor.files, twin.files)


def test_joined_files_read_as_the_files_do():
    files = [SourceFile("a", "\ufeff" + HEAD.rstrip()), SourceFile("b", CONF_MAP)]
    joined = read_scenario([SourceFile("all", join_files(files))])
    assert [m.body for m in joined.manifests] == [m.body for m in read_scenario(files).manifests]


KEYS = st.sampled_from(["a", "b", "c", "on"])
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.5, "", "x", "no", "1", "a, b: #c", "two\nlines\n", "é\n\n", " x\ny"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=10,
)
STYLES = [dump_yaml, lambda value: dump_yaml(value, compact=True), lambda value: dump_inline(value) + "\n"]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(VALUES, VALUES, st.sampled_from(STYLES))
def test_any_value_becomes_any_other_and_comments_stay(old, new, style):
    text = "# above\n" + style({"first": 1, "it": old, "last": 1}) + "# below\n"
    result = rewrite(parse_documents(SourceFile("", text))[0][0], ("it",), new)
    assert json.dumps(parse_value(result)["it"], sort_keys=True) == json.dumps(new, sort_keys=True)
    assert result.startswith("# above\n")
    assert result.endswith("# below\n")


@pytest.mark.parametrize("text", ["actions: allocate\ntiers: []\n", "custom: {scheduler_replicas: 1}\n"])
def test_no_manifest_is_added_to_a_bare_configuration_or_to_helm_values(text):
    editor = editor_of(text)
    editor.add({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}})
    first, added = editor.files
    assert (first.text, added.name, "kind: Node" in added.text) == (text, "added.yaml", True)

import json

import pytest

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents, parse_value
from scheduler_core.manifests.yaml.writing import dump_yaml

SCALARS = {
    "1:30": "1:30",
    "2026-03-01T09:00:00Z": "2026-03-01T09:00:00Z",
    "y": True,
    "Off": False,
    "~": None,
    "010": 8,
    "0x1F": 31,
    "1_000": 1000,
    "1e3": 1000.0,
    "1.2.3": "1.2.3",
    "=": "=",
    "!!str 5": "5",
    "'5'": "5",
}


@pytest.mark.parametrize(("text", "value"), SCALARS.items())
def test_a_scalar_means_what_it_means_to_kubectl(text, value):
    assert repr(parse_value(f"key: {text}")["key"]) == repr(value)
    assert parse_value(dump_yaml([text])) == [text]


def test_a_merge_key_beats_the_keys_above_it_and_earlier_sources_beat_later():
    value = parse_value("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b], z: 3}\n")
    assert value["c"] == {"x": 1, "y": 1, "z": 3}


def test_json_that_is_not_yaml_and_values_in_a_row():
    documents, problems = parse_documents(SourceFile("a", '{\n\t"a": "\\ud83d\\ude00"\n}\n{"b": 1}'))
    assert ([document.value for document in documents], problems) == ([{"a": "😀"}, {"b": 1}], [])


@pytest.mark.parametrize("write", [dump_yaml, lambda value: json.dumps(value, indent=2, ensure_ascii=False)])
def test_a_field_of_a_list_item_is_located(write):
    text = "# é😀\n---\n" + write({"items": [{"a": "é😀"}, {"a": {"b": [1, {"here": 2}]}}], "kind": "List"})
    (document,), _ = parse_documents(SourceFile("a", text))
    line = next(number for number, line in enumerate(text.split("\n"), 1) if "here" in line)
    assert document.locate(("items", 1, "a", "b", 1, "here")).line == line
    assert document.locate(("items", 1, "a", "b", 1, "here", "absent")).line == line


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a:\n\tb: 1\n", "tab", 2),
        ("a:\n  b: 1\n\tc: 2\n", "tab", 3),
        ("a: 1\nb: {{ .Values.b }}\n", "unrendered-template", 2),
        ("{{- if .Values.on }}\na: 1\n", "unrendered-template", 1),
        ("a: 1\nb: 2\na: 3\n", "duplicate-key", 3),
        ('{"a": 1,\n"a": 2}', "duplicate-key", 2),
        ("a: 1\nb: &x [1, *x]\n", "recursive-alias", 2),
        ("a: 1\n---\nb: *x\n", "syntax", 3),
        ("```yaml\na: 1\n```\n", "syntax", 1),
        ("a: 1\nb: c: d\n", "syntax", 2),
        ("a: 1\nb: \x07\n", "syntax", 2),
        ("Name:    a\nLabels:  a=b\nEvents:\n  Type: a: b\n", "describe-output", 1),
    ],
)
def test_the_cause_and_the_line_are_named(text, code, line):
    _, (problem,) = parse_documents(SourceFile("a", text))
    assert (problem.code, problem.origin.line) == (code, line)

import json

import pytest

from scheduler_core.manifests.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml_documents import parse_value
from scheduler_core.model.problems import InputError
from scheduler_core.sharing.secrets import blank_secrets

POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\n"
DUMPED = POD.replace("name: p", "name: p, uid: u")
CONF = (
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  volcano-scheduler.conf: |\n    actions: allocate\n"
)
LEAKS = {
    "secret": "kind: Secret\napiVersion: v1\ndata: {a: hunter2}\nstringData:\n  b: |\n    hunter2\n\n    hunter2\n",
    "typed list": "kind: SecretList\napiVersion: v1\nitems:\n- data:\n    a: hunter2\n",
    "config map": CONF + "  other: 'hunter2\n    hunter2'\n",
    "plugin password": CONF + "    metrics:\n      elasticsearch.password: hunter2\n",
    "env": POD + "spec:\n  containers:\n  - env:\n    - {name: A, value: hunter2}\n    - value: >-\n        hunter2\n",
    "last applied": POD.replace("}", ", annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}}"),
    "dumped command": DUMPED + "spec: {containers: [{command: [sh, hunter2], args: [hunter2]}]}\n",
    "password flag": POD + "spec: {containers: [{args: [--db-password=hunter2]}]}\n",
    "value after a flag": POD + "spec: {containers: [{args: [--token, hunter2, --epochs, '3']}]}\n",
    "script": POD + "spec: {containers: [{command: [sh, -c, 'export WANDB_API_KEY=hunter2; train']}]}\n",
    "flag in a script": POD + "spec: {containers: [{args: ['train --hf-token hunter2']}]}\n",
    "alias": POD + "x-kept: &pw hunter2\nspec: {containers: [{env: [{name: A, value: *pw}]}]}\n",
    "aliased list": POD + "x-env: &e [{name: A, value: hunter2}]\nspec: {containers: [{env: *e}, {env: *e}]}\n",
    "merge key": POD + "x-base: &b {value: hunter2}\nspec: {containers: [{env: [{<<: *b, name: A}]}]}\n",
    "unknown kind": "apiVersion: x/v1\nkind: X\nspec: {a: [{envVars: {A: hunter2}}], b: {s3.secret.key: hunter2}}\n",
    "step": "apiVersion: playground/v1\nkind: Scenario\nspec:\n  steps:\n"
    "  - {at: 1s, apply: {apiVersion: v1, kind: Secret, data: {a: hunter2}}}\n",
}
FORMS = {
    "yaml": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "json": lambda text: json.dumps(parse_value(text), indent=1) + "\n",
    "list": lambda text: "kind: List\nitems:\n- " + text.rstrip().replace("\n", "\n  ") + "\n",
}


def blanked(text):
    files, notes = blank_secrets([SourceFile("a.yaml", text)])
    return files[0].text, notes


@pytest.mark.parametrize(
    ("leak", "form"), [(leak, form) for leak in LEAKS for form in FORMS if form != "json" or "&" not in LEAKS[leak]]
)
def test_a_secret_goes_and_no_line_moves(leak, form):
    text = "# é\n---\n" + FORMS[form](LEAKS[leak]) + "---\n" + POD.replace("name: p", "name: last")
    result, notes = blanked(text)
    assert "hunter2" not in result
    assert [note.code for note in notes] == ["secrets-blanked"]
    before, after = (read_scenario([SourceFile("a.yaml", each)]).manifests for each in (text, result))
    assert [(m.ref, m.origin) for m in after] == [(m.ref, m.origin) for m in before]
    assert blanked(result) == (result, [])


def test_what_scheduling_reads_is_kept_even_through_an_alias():
    text = POD + "spec:\n  priority: &n 4\n  nodeSelector: {token: a}\n  containers:\n  - env: [{value: *n}]\n"
    assert blanked(text)[0] == text.replace("[{value: *n}]", "[]")


@pytest.mark.parametrize(
    "text",
    [
        CONF,
        DUMPED + "spec: {containers: [{image: volcanosh/vc-scheduler:v1.9.0, args: [--scheduler-name=batch]}]}\n",
    ],
)
def test_the_rest_is_untouched(text):
    assert blanked(text) == (text, [])


def test_text_that_does_not_parse_is_refused_without_quoting_it():
    with pytest.raises(InputError) as raised:
        blanked("kind: Secret\ndata: {a: hunter2\n")
    assert "a.yaml:2" in str(raised.value)
    assert "hunter2" not in str(raised.value)

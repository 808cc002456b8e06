import json

import pytest

from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.documents import parse_value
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
    "overridden merge": POD + "spec: {containers: [{<<: {image: hunter2}, image: &i a}]}\n",
    "anchor beside a kept one": POD + "x: {a: hunter2, b: &b {zone: a}}\nspec: {nodeSelector: *b}\n",
    "number": "apiVersion: x/v1\nkind: X\nspec: {pin: 4711, hunter2: a}\n",
    "text as a key": POD + "spec: {containers: [{name: a, args: --user=a, --password=hunter2}]}\n",
    "kubeconfig": "apiVersion: v1\nkind: Config\nusers:\n- user: {client-key-data: hunter2}\n",
    "helm values": "basic: {image_pull_secret: hunter2}\ncustom: {scheduler_name: a}\ndb: {url: hunter2}\n",
    "container's message": DUMPED + "status: {containerStatuses: [{state: {waiting: {message: hunter2}}}]}\n",
    "event": "apiVersion: events.k8s.io/v1\nkind: Event\nmetadata: {name: e}\nreason: Failed\nnote: hunter2\n",
    "job plugin": "apiVersion: batch.volcano.sh/v1alpha1\nkind: Job\nmetadata: {name: j}\n"
    "spec: {plugins: {ssh: [--ssh-private-key, hunter2]}}\n",
    "spark": "apiVersion: sparkoperator.k8s.io/v1beta2\nkind: SparkApplication\nmetadata: {name: s}\n"
    "spec: {hadoopConf: {a: hunter2}, sparkConf: {spark.driver.extraJavaOptions: hunter2}}\n",
    "extender": CONF + "    tiers: [{plugins: [{name: extender, arguments: {extender.urlPrefix: hunter2}}]}]\n",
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


KEPT = {
    "configuration": CONF + "    tiers: [{plugins: [{name: binpack, arguments: {binpack.resources: a/b}}]}]  # ours\n",
    "flags": DUMPED + "spec: {containers: [{image: volcanosh/vc-scheduler:v1.9.0, "
    "args: [--scheduler-name=batch, --node-selector, 'pool:a']}]}\n",
    "scheduler's message": DUMPED + "status: {conditions: [{type: PodScheduled, message: no room}]}\n",
    "scheduler's event": "apiVersion: v1\nkind: Event\nreason: FailedScheduling\nmessage: no room\n",
    "claims": POD + "spec:\n  volumes: [{name: a, persistentVolumeClaim: {claimName: b}}]\n"
    "  resourceClaims: [{name: a, resourceClaimName: b}]\n",
    "volume": "apiVersion: v1\nkind: PersistentVolume\nspec:\n  storageClassName: a\n  nodeAffinity:\n"
    "    required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}\n",
    "any kind's pods": "apiVersion: x/v1\nkind: X\nspec:\n  replicas: 2\n"
    "  pod: {metadata: {labels: {a: b}}, spec: {nodeSelector: {a: b}, containers: [{name: c}]}}\n",
    "helm release": "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n"
    "  values: {custom: {scheduler_name: batch, scheduler_config_override: 'actions: allocate'}}\n",
    "a typo's value": POD + "spec: {nodeSelecter: {zone: a}}\n",
    "title": "apiVersion: playground/v1\nkind: Scenario\nspec: {title: a, description: '# b'}\n",
}


@pytest.mark.parametrize("text", KEPT.values(), ids=KEPT)
def test_the_rest_is_untouched(text):
    assert blanked(text) == (text, [])


def test_text_that_does_not_parse_is_refused_without_quoting_it():
    with pytest.raises(InputError) as raised:
        blanked("kind: Secret\ndata: {a: hunter2\n")
    assert "a.yaml:2" in str(raised.value)
    assert "hunter2" not in str(raised.value)

"""What kubectl refuses is refused alone, at its line and with its correction, here as in a link."""

import pytest

from scheduler_core.analysis.fixes.search import find_fixes
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.analysis.reports.documents import scenario_text
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from scheduler_core.wording import sentence

AROUND = """\
{apiVersion: v1, kind: Node, metadata: {name: a, labels: {gpu: "true", zone: a}}, status: {allocatable: {cpu: 8}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: good}, spec: {schedulerName: volcano, containers: [{name: c, image: i}]}}
---
"""
SPEC = "schedulerName: volcano, containers: [{name: c, image: i}]"
POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: x}\nspec:\n  " + SPEC.replace(", c", "\n  c") + "\n"
QUEUE = "apiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\nmetadata: {name: x}\n"
VCJOB = "apiVersion: batch.volcano.sh/v1alpha1\nkind: Job\nmetadata: {name: x}\nspec:\n  tasks:\n  - name: w\n"
JOB = "apiVersion: batch/v1\nkind: Job\nmetadata:\n  name: x\nspec:\n  template:\n"
TEMPLATE = f"    template: {{spec: {{{SPEC}}}}}\n"
LONG = "x" * 64


def selecting(requirement):
    terms = f"{{nodeSelectorTerms: [{{matchExpressions: [{requirement}]}}]}}"
    return f"{POD}  affinity: {{nodeAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {terms}}}}} #!\n"


# `#!` marks the line that is to be named.
SLIPS = {
    "a fraction in a CRD": (QUEUE + "spec: {capability: {cpu: 1.5}} #!\n", 'Write "1.5", in quotes.'),
    "a misspelt field": (QUEUE + "spec:\n  weight: 1\n  capabilty: {cpu: 4} #!\n", "Did you mean capability?"),
    "a misplaced field": (VCJOB + "    queue: a #!\n" + TEMPLATE, "It belongs under spec."),
    "a truth value for a label": (
        VCJOB + f"    replicas: 1\n    template: {{spec: {{nodeSelector: {{gpu: true}}, {SPEC}}}}} #!\n",
        'Write "true", in quotes.',
    ),
    "a quoted number": (VCJOB + '    replicas: "2" #!\n' + TEMPLATE, "Write 2, without quotes."),
    "a unit": (POD + "  resources: {limits: {memory: 4GB}} #!\n", "write 4Gi"),
    "no restartPolicy": (JOB + f"    spec: {{{SPEC}}} #!\n", "Write restartPolicy: Never."),
    "a long name": (
        JOB.replace("name: x", f"name: {LONG} #!") + f"    spec: {{restartPolicy: Never, {SPEC}}}\n",
        "Shorten it",
    ),
    "a truth value for an annotation": (
        POD.replace("{name: x}", "{name: x, annotations: {volcano.sh/preemptable: true}} #!"),
        'Write "true", in quotes.',
    ),
    "a toleration without a key": (POD + "  tolerations: [{effect: NoSchedule}] #!\n", "Add a key, or write Exists."),
    "a toleration's operator": (POD + "  tolerations: [{key: k, operator: exists}] #!\n", "Write Exists."),
    "an affinity's operator": (selecting("{key: zone, operator: in, values: [a]}"), "Write In."),
    "NotIn without values": (selecting("{key: a, operator: NotIn}"), "use the operator DoesNotExist."),
    "no selector": (
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: x}\n"
        f"spec: {{template: {{metadata: {{labels: {{app: x}}}}, spec: {{{SPEC}}}}}}} #!\n",
        "Write selector: {matchLabels: {app: x}}.",
    ),
    "a version": (
        VCJOB.replace("v1alpha1", "v1 #!") + "    replicas: 1\n" + TEMPLATE,
        "Write batch.volcano.sh/v1alpha1.",
    ),
    "text for a mapping": (POD + "  nodeSelector: zone=a #!\n", "expected a mapping"),
    "text for a key": (POD.replace("image: i}]", "image: i, --user=a}] #!"), "Check its indentation."),
}


def played(files):
    return simulate(load(files))


def with_slip(name):
    return [SourceFile("a.yaml", AROUND + SLIPS[name][0])]


@pytest.mark.parametrize("name", SLIPS)
def test_only_that_object_is_refused_with_its_line_and_the_correction(name):
    [file], correction = with_slip(name), SLIPS[name][1]
    run = played([file])
    [refusal], [warning] = run.state().refusals.values(), [one for one in run.problems if one.code == "refused"]
    assert refusal.ref.endswith("x")
    assert correction in sentence(refusal.reason)
    assert correction in warning.message
    assert file.text.splitlines()[warning.origin.line - 1].endswith("#!")
    assert run.state().find("pod/default/good").state == "Running"


@pytest.mark.parametrize("name", SLIPS)
def test_its_link_and_its_shrunk_text_refuse_it_too(name):
    local, linked = played(with_slip(name)), played(blank_secrets(with_slip(name))[0])
    assert (linked.changes, linked.problems) == (local.changes, local.problems)
    rewritten = played([SourceFile("b.yaml", scenario_text(local.scenario, "shrunk"))])
    assert rewritten.state().refusals.keys() == local.state().refusals.keys()


@pytest.mark.parametrize("name", [name for name in SLIPS if name != "a long name"])
def test_masking_does_not_mend_it(name):
    assert mask_checked(with_slip(name)).problems == ()


@pytest.mark.parametrize(
    "name", ["a quoted number", "a truth value for a label", "an affinity's operator", "no selector", "a version"]
)
def test_fix_makes_the_correction(name):
    [ref] = played(with_slip(name)).state().refusals
    assert not played(find_fixes(load(with_slip(name)), ref).fixes[0].files).state().refusals


def test_fix_corrects_the_queue_that_a_job_lacks():
    job = VCJOB.replace("spec:", "spec:\n  queue: x") + "    replicas: 1\n" + TEMPLATE
    files = [SourceFile("a.yaml", f"{AROUND}{SLIPS['a misspelt field'][0]}---\n{job}")]
    fix = find_fixes(load(files), "vcjob/default/x").fixes[0]
    assert fix.title == "Correct capabilty in queue/x"
    assert played(fix.files).scenario.documents[2].body["spec"] == {"weight": 1, "capability": {"cpu": "4"}}


@pytest.mark.parametrize("name", ["a misspelt field", "a quoted number", "a toleration's operator", "no selector"])
def test_a_dump_is_taken_as_it_is(name):
    [file] = with_slip(name)
    assert not played([SourceFile("a.yaml", file.text.replace("{name: x}", "{name: x, uid: u}"))]).state().refusals


def test_an_update_of_a_dumped_object_is_refused_only_for_what_it_brings():
    node = "{apiVersion: v1, kind: Node, metadata: {name: b, uid: u, labels: {old: not valid}}}\n---\n"
    steps = [
        f"{{at: {at}s, patch: node/b, with: {{metadata: {{labels: {{new: {to}}}}}}}}}" for at, to in enumerate("a_")
    ]
    script = f"{{apiVersion: playground/v1, kind: Scenario, spec: {{steps: [{', '.join(steps)}]}}}}\n"
    [refusal] = played([SourceFile("a.yaml", node + script)]).state().refusals.values()
    assert (refusal.at, [fault.facts["field"] for fault in refusal.reason.causes]) == (1000, ["metadata.labels[new]"])


@pytest.mark.parametrize(
    "text",
    [
        POD.replace("{name: x}", "{name: x, annotations: {prometheus.io/port: 8080}}"),
        POD.replace("image: i", "image: i, command: sleep 1, env: blanked-2"),
        POD + "  tolerations: blanked-2\n",
        "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: x}, spec: {selector: {matchLabels: {a: b}},\n"
        f" template: {{metadata: {{labels: {{a: b}}}}, spec: {{{SPEC}}}}},\n"
        " volumeClaimTemplates: [{name: claim-0, persistentVolumeClaim: {}}]}}\n",
        VCJOB.replace("spec:", "spec:\n  plugins: {svc: [--other, 1]}") + TEMPLATE,
    ],
)
def test_what_is_blanked_or_masked_is_never_refused(text):
    assert not played([SourceFile("a.yaml", AROUND + text)]).state().refusals


@pytest.mark.parametrize(("more", "refused"), [("", False), ("    minAvailable: 1\n    maxRetry: 1\n", True)])
def test_a_fraction_passes_where_the_webhook_rewrites_the_tasks(more, refused):
    template = TEMPLATE.replace("image: i", "image: i, resources: {requests: {cpu: 0.5}}")
    run = played([SourceFile("a.yaml", f"{AROUND}{VCJOB}    replicas: 1\n{more}{template}")])
    assert bool(run.state().refusals) == refused


def test_a_merge_key_overrides_the_keys_above_it_in_a_link_too():
    limits = "  resources:\n    requests: &small {cpu: 1}\n    limits:\n      cpu: 8\n      <<: *small\n"
    files = [SourceFile("a.yaml", POD + limits)]
    for texts in files, blank_secrets(files)[0]:
        assert load(texts).manifests[0].body["spec"]["resources"]["limits"] == {"cpu": "1"}


@pytest.mark.parametrize(("name", "code"), [("n", "unquoted-letter"), ("no", "refused")])
def test_a_single_letter_is_a_name_and_no_truth_value(name, code):
    text = f"{{apiVersion: v1, kind: Node, metadata: {{name: {name}}}, status: {{allocatable: {{cpu: '1'}}}}}}"
    scenario = load([SourceFile("node.yaml", text)])
    assert code in [problem.code for problem in scenario.problems]
    assert bool(simulate(scenario).state().records["node"]) == (code != "refused")

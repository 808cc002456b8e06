import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scheduler_core
from playground.cli import main
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.sharing.pseudonyms import Pseudonyms, has_public_domain
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.outcome import as_file

DUMP = """# acme's production cluster
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-30-40.acme.internal
  uid: 24a98968-3eef-4a6d-8be0-a209cf99bd66
  labels: {acme.com/rack: acmerack7, node-role.kubernetes.io/acmerole: "", kubernetes.io/os: linux}
  annotations: {acme.com/owner: acme}
spec: {providerID: acme, taints: [{key: acme.com/only, value: acmeteam, effect: NoSchedule}]}
status:
  addresses: [{address: 10.20.30.40}]
  allocatable: {cpu: 4, acme.com/chip: 2}
  images: [{names: ["registry.acme.com/model:1"], sizeBytes: 1}]
---
apiVersion: v1
kind: Pod
metadata: {name: acmejob-3, namespace: acmespace, uid: 40266bd8-79e4-47c6-829c-a0f70bcb2a6a}
spec:
  schedulerName: volcano
  priorityClassName: system-node-critical
  nodeSelector: {acme.com/rack: acmerack7}
  tolerations: [{key: acme.com/only, value: acmeteam}]
  volumes: [{name: acmedisk, persistentVolumeClaim: {claimName: acmeclaim}}]
  containers:
  - {name: acme, image: "registry.acme.com/model:1", args: [acme], resources: {limits: {acme.com/chip: 1}}}
status:
  conditions:
  - {type: PodScheduled, status: "False", message: 'claim "acmeclaim" not found in acmespace at 10.20.30.40'}
---
apiVersion: playground/v1
kind: Scenario
metadata: {name: acme}
spec:
  title: acme
  assume: [assumed-volumes, unsimulated-extender]
  steps:
  - {at: 5s, patch: node/ip-10-20-30-40.acme.internal, with: {metadata: {labels: {acme.com/rack: null}}}}
  - {at: 6s, apply: {apiVersion: v1, kind: Namespace, metadata: {name: acmelate}}}
  expect: [{at: 2s, object: pod/acmejob-3, namespace: acmespace, is: Running}]
---
actions: enqueue, allocate  # acme's own
tiers:
- plugins:
  - name: predicates
  - {name: binpack, arguments: {binpack.resources: acme.com/chip, binpack.resources.acme.com/chip: 2}}
  - {name: extender, arguments: {extender.urlPrefix: "http://acme.internal"}}
"""


def test_nothing_of_the_users_is_left_and_the_run_is_the_same():
    masked = mask_checked([SourceFile("acme.yaml", DUMP)])
    (file,) = masked.files
    assert not re.search(r"acme|10.20.30.40", file.name + file.text)
    assert masked.problems == ()
    for kept in ("system-node-critical", "kubernetes.io/os", "not found in", "binpack.resources."):
        assert kept in file.text
    run = simulate(load(masked.files))
    assert [verdict.met for verdict in run.expectations] == [True]
    assert "assumed-volumes" in [problem.code for problem in run.problems]
    namespace, name = next(iter(run.state().records["pod"])).split("/")
    assert (masked.table[namespace], masked.table[name], name[-2:]) == ("acmespace", "acmejob-3", "-3")


LEFTOVERS = """apiVersion: v1
kind: Node
metadata:
  name: n1
  uid: 00000000-0000-0000-0000-000000000070
  labels: {node-restriction.kubernetes.io/acmebank-pci: "true", account: "123456789012", acme.nvidia.com/gpu: a}
status: {allocatable: {cpu: 8, acmechip: 1}, conditions: [{type: AcmeDiskFull, status: "False", reason: AcmeIsFine}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: u-4417123-train
  uid: 00000000-0000-0000-0000-000000000071
  annotations: {volcano.sh/acme-note: acme, volcano.sh/task-priority: "100000"}
  ownerReferences: [{apiVersion: acme.example/v1, kind: AcmeJob, name: acme}]
spec: {schedulerName: volcano, containers: [{name: main, image: a, resources: {requests: {cpu: 100}}}]}
status:
  conditions:
  - {type: PodScheduled, status: "False", message: "0/1 nodes: node(s) had untolerated taint {customer: globex}"}
---
apiVersion: v1
kind: Event
metadata: {name: e1, uid: 00000000-0000-0000-0000-000000000072}
involvedObject: {apiVersion: v1, kind: Pod, name: u-4417123-train}
type: Warning
reason: Failed
message: login failed for user u4417123 with password swordfish card 4111111111111111
"""


def test_keys_numbers_and_messages_are_masked_too():
    text = mask_scenario(load([SourceFile("a.yaml", LEFTOVERS)])).file.text
    assert not re.search(r"acme|pci|account|123456789012|4417123|customer|globex|swordfish|41111", text, re.IGNORECASE)
    for kept in ("node-restriction.kubernetes.io/", "0/1 nodes: node(s) had untolerated taint", "Warning", '"100000"'):
        assert kept in text


def test_the_configuration_calls_zones_resources_and_labels_what_the_nodes_do():
    arguments = {
        "tdm": {"tdm.revocable-zone.acmenight": "1:00-2:00"},
        "binpack": {"binpack.resources": "rdma/acme, nvidia.com/gpu", "binpack.resources.rdma/acme": 2},
        "predicates": {"predicate.resources": "acme.com/chip", "predicate.resources.acme.com/chip.cpu": 4},
        "deviceshare": {"deviceshare.GPUExclusiveRules": [{"acmeteam": "acmered"}]},
    }
    conf = make.conf("allocate", [{"name": name, "arguments": given} for name, given in arguments.items()])
    node = make.node("n")
    node["metadata"]["labels"] = {"volcano.sh/revocable-zone": "acmenight", "acmeteam": "acmered"}
    node["status"]["allocatable"] |= {"rdma/acme": "1", "acme.com/chip": "1"}
    masking = mask_scenario(load([as_file([conf, node])]))
    assert "acme" not in masking.file.text

    new = {original: masked for masked, original in masking.table.items()}
    text = next(one.body["data"] for one in load([masking.file]).manifests if one.kind == "configmap")
    for line in (
        f"tdm.revocable-zone.{new['acmenight']}:",
        f"binpack.resources: {new['rdma/acme']}, nvidia.com/gpu",
        f"binpack.resources.{new['rdma/acme']}: 2",
        f"predicate.resources.{new['acme.com/chip']}.cpu: 4",
        f"{new['acmeteam']}: {new['acmered']}",
    ):
        assert line in text["volcano-scheduler.conf"]


def test_masked_numbers_still_compare_as_they_did():
    numbers = ["9999", "16384", "40960", "49152", "81920", "141312"]
    pseudonyms = Pseudonyms([])
    for number in numbers:
        pseudonyms.name(number)
    pseudonyms.settle()
    masked = [int(pseudonyms.name(number)) for number in numbers]
    assert masked == sorted(set(masked)) and {*map(str, masked)} & {*numbers} == {"9999"}


def test_every_key_that_the_engine_reads_keeps_its_name():
    sources = "".join(
        path.read_text()
        for package in ("admission", "controllers", "model", "scheduler")
        for path in (Path(scheduler_core.__file__).parent / package).rglob("*.py")
    )
    keys = {key for key in re.findall(r'"([\w.-]+/[\w.-]+)"', sources) if has_public_domain(key) and "/v1" not in key}
    assert len(keys) > 50
    pseudonyms = Pseudonyms([])
    for key in keys:
        pseudonyms.key(key)
    pseudonyms.settle()
    assert {pseudonyms.key(key) for key in keys} == keys


def without_ties(seed):
    """One node and one queue, jobs that arrive apart, and names that are easy to search for."""
    documents = generated(seed, nodes=1, jobs=5)
    for index, document in enumerate(documents):
        if document["kind"] in ("Job", "PodGroup", "Pod"):
            document["metadata"].setdefault("annotations", {})["playground/at"] = f"{2 * index}s"
    text = re.sub(r'"queue": "q\d"', '"queue": "q0"', as_file(documents).text)
    return SourceFile("a.yaml", re.sub(r"\b([jnq]\d|low|high|zone|app|busybox|reserved)\b", r"private\1", text))


@pytest.mark.parametrize("seed", range(25))
def test_where_nothing_ties_each_pod_goes_through_the_same_states(seed):
    original = load([without_ties(seed)])
    masking = mask_scenario(original)
    assert "private" not in masking.file.text

    def history(scenario, rename):
        return sorted((c.at, rename(f"pod/{c.name}"), c.state) for c in simulate(scenario).changes if c.kind == "pod")

    assert history(load([masking.file]), str) == history(original, masking.rename)


WORDS = st.sampled_from(
    ["a", "ab", "default", "de", "defaults", "e", "q", "root", "roo", "rootb", "z", "zz", "0", "12"]
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sets(st.lists(WORDS, min_size=1, max_size=3).map("-".join), max_size=8))
def test_stand_ins_are_distinct_and_sort_as_the_names_do(names):
    pseudonyms = Pseudonyms(["default", "root"])
    for name in names:
        pseudonyms.name(name)
    pseudonyms.settle()
    masked = [pseudonyms.name(name) for name in sorted(names)]
    assert masked == sorted(set(masked))


def test_the_command_prints_the_scenario_and_keeps_the_table_apart(tmp_path, capsys):
    (tmp_path / "dump.yaml").write_text(DUMP)
    assert main(["mask", "-f", str(tmp_path / "dump.yaml"), "--table", str(tmp_path / "names.txt")]) == 0
    assert "acme" not in capsys.readouterr().out
    assert "acmejob-3" in (tmp_path / "names.txt").read_text()
    assert main(["mask", "-f", str(tmp_path / "dump.yaml"), "-o", "json"]) == 0
    assert "acmespace" in json.loads(capsys.readouterr().out)["table"].values()


def test_a_step_still_finds_a_pod_whose_name_was_generated():
    job = make.manifest("batch/v1", "Job", "acme", spec={"template": make.template(restartPolicy="Never")})
    (pod,) = simulate(load([as_file([make.node("a"), job])])).state().records["pod"].values()
    masked = mask_checked([as_file([make.node("a"), job, make.steps({"at": "5s", "exit": pod.ref, "code": 0})])])
    assert (masked.problems, "acme" in masked.files[0].text) == ((), False)

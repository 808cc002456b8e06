"""What the forms and the settings ask of the API."""

import json
from pathlib import Path

import pytest
import yaml

from playground.runs import saving
from playground.scenarios.models import Scenario
from tests.support.texts import CLUSTER, STUCK, job, script

DUMP = (Path(__file__).parents[3] / "conformance/dumps/classic-zombie-blocks-gang.yaml").read_text()
ITEMS = [item for document in yaml.safe_load_all(DUMP) for item in document.get("items", [document])]
QUEUE = {"apiVersion": "scheduling.volcano.sh/v1beta1", "kind": "Queue", "metadata": {"name": "ops"}}


def edited(api, files, *edits):
    given = [{"name": name, "text": text} for name, text in files.items()]
    return {file["name"]: file["text"] for file in api.json("POST", "edit/", {"files": given, "edits": edits})["files"]}


def checked(api, files):
    return api.json("POST", "check/", "\n---\n".join(files.values()))


def test_what_is_added_stays_out_of_the_uploaded_files(api):
    files = {"dump.yaml": CLUSTER + script("{seed: 1, until: 1h, steps: [{at: 1s, cordon: node/worker-0}]}")}
    files["job.yaml"] = job("train", 1)
    after = edited(
        api,
        files,
        {"op": "add", "value": QUEUE, "file": "added.yaml"},
        {"op": "settings", "value": {"seed": 4}, "file": "added.yaml"},
        {"op": "addStep", "value": {"at": "2s", "recover": "node/worker-0"}, "file": "added.yaml"},
    )
    assert after == files | {"added.yaml": after["added.yaml"]}
    spec = checked(api, after)["spec"]
    assert (spec["seed"], spec["until"], [step["at"] for step in spec["steps"]]) == (4, "1h", ["1s", "2s"])


@pytest.mark.parametrize("order", [["added.yaml", "a.yaml"], ["a.yaml", "added.yaml"]])
def test_a_setting_holds_whatever_another_file_says(api, order):
    texts = {"added.yaml": yaml.dump(QUEUE), "a.yaml": STUCK + script("{seed: 1, resubmit: true, until: 1h}")}
    change = {"op": "settings", "value": {"seed": 4, "resubmit": None}, "file": "added.yaml"}
    after = edited(api, {name: texts[name] for name in order}, change)
    run = api.run("\n---\n".join(after.values()))
    assert (api.read(run)["seed"], api.read(f"{run}spec/")["spec"]) == (4, {"seed": 4, "until": "1h"})


@pytest.mark.parametrize("text", [DUMP, json.dumps({"kind": "List", "apiVersion": "v1", "items": ITEMS})])
def test_a_dumped_job_is_removed_with_all_that_it_owns_and_nothing_else(api, text):
    *_, doomed = (one for one in checked(api, {"": text})["documents"] if one["kind"] == "vcjob")
    uid = doomed["manifest"]["metadata"]["uid"]
    after = edited(api, {"dump": text}, {"op": "remove", "target": doomed["target"]})["dump"]
    left = [item for document in yaml.safe_load_all(after) for item in document.get("items", [document])]
    assert left == [item for item in ITEMS if item["kind"] == "Event" or uid not in json.dumps(item["metadata"])]
    assert len(left) < len(ITEMS) - 1


def test_a_dumped_object_is_told_from_its_update(api):
    dumped = yaml.dump(QUEUE | {"metadata": {"name": "ops", "uid": "1"}, "spec": {"weight": 1}})
    files = {"dump": dumped, "update": yaml.dump(QUEUE | {"spec": {"weight": 2}})}
    listed = [(one["target"], one["manifest"]["spec"]) for one in checked(api, files)["documents"]]
    assert listed == [("queue/ops@dump", {"weight": 1}), ("queue/ops@0s", {"weight": 2})]
    after = edited(api, files, {"op": "patch", "target": "queue/ops@dump", "value": {"spec": {"weight": 3}}})
    assert after == files | {"dump": dumped.replace("weight: 1", "weight: 3")}


def test_putting_back_what_was_checked_changes_nothing(api):
    conf = "---\nactions: allocate\ntiers:\n- plugins:\n  - {name: extender, arguments: {extender.urlPrefix: here}}\n"
    files = {"a": STUCK.replace("image: busybox", "image: a, env: [{name: A, value: b}], imagePulPolicy: 1") + conf}
    found = checked(api, files)
    edits = [{"op": "replace", "target": one["target"], "value": one["manifest"]} for one in found["documents"][:-1]]
    assert edited(api, files, *edits, {"op": "configure", "value": found["configuration"]}) == files


@pytest.mark.parametrize(("query", "status"), [("", 201), ("?revision=1", 409)])
def test_a_row_write_that_is_overtaken_is_made_again_unless_it_names_a_revision(api, monkeypatch, query, status):
    created, read = api.create(STUCK), saving.read_edit

    def overtaken(*arguments):
        monkeypatch.setattr(saving, "read_edit", read)
        reading, scenario = read(*arguments), Scenario.objects.get(pk=created["id"])
        other = read(scenario, saving.Packed.of([saving.SourceFile("a.yaml", CLUSTER)]), saving.Options())
        saving.revise_scenario(scenario, other, None, saving.Sharing())
        return reading

    monkeypatch.setattr(saving, "read_edit", overtaken)
    path = f"scenarios/{created['id']}/"
    api.json("POST", f"{path}queues/{query}", {"manifest": QUEUE}, status)
    assert (len(api.read(f"{path}queues/")), api.read(f"{path}jobs/")) == (1 + (status == 201), [])

import pytest
import yaml

from tests.support.texts import CLUSTER, STUCK, job

QUEUE = {"apiVersion": "scheduling.volcano.sh/v1beta1", "kind": "Queue", "metadata": {"name": "ops"}}
NODE = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "big"}, "status": {"allocatable": {"cpu": "64"}}}


@pytest.fixture
def path(api):
    return f"scenarios/{api.create(STUCK)['id']}/"


def text_at(api, path):
    return api.read(path)["files"][0]["text"]


def ids(api, path):
    return {row["name"]: row["id"] for row in api.read(path)}


def test_rows_mirror_the_text(api, path):
    [cluster] = api.read(f"{path}clusters/")
    assert [node["metadata"]["name"] for node in cluster["nodes"]] == ["worker"]
    assert cluster["schedulerConfiguration"] is None
    [queue] = api.read(f"{path}queues/")
    assert (queue["name"], queue["line"], queue["manifest"]["spec"]["weight"]) == ("team", 10, 1)
    assert [(row["kind"], row["name"]) for row in api.read(f"{path}jobs/")] == [("vcjob", "first"), ("vcjob", "second")]


def test_rows_keep_their_ids_through_an_edit_of_the_text(api, path):
    before, [cluster] = ids(api, f"{path}jobs/"), api.read(f"{path}clusters/")
    api.json("PUT", path, CLUSTER + job("new", 1) + job("second", 1))
    after = ids(api, f"{path}jobs/")
    assert list(after) == ["new", "second"]
    assert after["second"] == before["second"] and after["new"] not in before.values()
    assert api.read(f"{path}clusters/")[0]["id"] == cluster["id"]


def test_patching_a_row_changes_only_that_value_and_runs_again(api, path):
    row = f"{path}queues/{ids(api, f'{path}queues/')['team']}/"
    patched = api.json("PATCH", row, {"manifest": {"spec": {"capability": {"cpu": "5"}}}, "revision": 1})
    assert text_at(api, path) == STUCK.replace('{cpu: "4"}', '{cpu: "5"}')
    assert patched["revision"] == 2 and api.read(f"runs/{patched['run']['id']}/why/")["answers"] == []
    api.json("PATCH", row, {"manifest": {"spec": {"weight": 2}}, "revision": 1}, 409)
    assert api.delete(f"{row}?revision=1").status_code == 409


@pytest.mark.parametrize("rows", ["clusters", "queues", "jobs"])
def test_putting_back_what_was_read_leaves_the_text_alone(api, path, rows):
    row = api.read(f"{path}{rows}/")[0]
    assert api.json("PUT", f"{path}{rows}/{row['id']}/", row)["id"] == row["id"]
    assert text_at(api, path) == STUCK


def test_a_row_renamed_keeps_its_id(api, path):
    second = ids(api, f"{path}jobs/")["second"]
    renamed = api.json("PATCH", f"{path}jobs/{second}/", {"manifest": {"metadata": {"name": "later"}}})
    assert (renamed["id"], renamed["name"]) == (second, "later")


@pytest.mark.parametrize(("rows", "manifest"), [("queues", QUEUE), ("jobs", yaml.safe_load(job("ops", 1)))])
def test_adding_a_row_and_deleting_it(api, path, rows, manifest):
    added = api.json("POST", f"{path}{rows}/", {"manifest": manifest}, 201)
    assert added["name"] == "ops" and list(yaml.safe_load_all(text_at(api, path)))[-1] == manifest
    assert api.delete(f"{path}{rows}/{added['id']}/").status_code == 204
    assert text_at(api, path) == STUCK


@pytest.mark.parametrize(
    "manifest", [NODE, {}, QUEUE | {"metadata": {"name": "team"}}, QUEUE | {"spec": {"capability": {"cpu": "9e30"}}}]
)
def test_a_bad_row_changes_nothing(api, path, manifest):
    api.json("POST", f"{path}queues/", {"manifest": manifest}, 400)
    assert api.read(path)["revision"] == 1


def test_a_cluster_is_changed_deleted_and_made_again(api, path):
    [cluster] = api.read(f"{path}clusters/")
    row, conf = f"{path}clusters/{cluster['id']}/", "actions: allocate\ntiers:\n- plugins:\n  - name: gang\n"
    api.json("POST", f"{path}clusters/", {"nodes": [NODE]}, 409)
    changed = api.json("PATCH", row, {"nodes": [*cluster["nodes"], NODE], "schedulerConfiguration": conf})
    assert (changed["nodes"][1], changed["schedulerConfiguration"]) == (NODE, conf)
    assert text_at(api, path).startswith(STUCK)
    assert api.delete(row).status_code == 204
    assert api.read(f"{path}clusters/") == [] and "Node" not in text_at(api, path)
    assert api.json("POST", f"{path}clusters/", {"nodes": [NODE]}, 201)["nodes"] == [NODE]


def test_manifests_of_one_name_at_two_times_are_two_rows(api):
    path = f"scenarios/{api.create(STUCK + job('first', 1, at='20s'))['id']}/"
    later = api.read(f"{path}jobs/")[2]
    api.json("PATCH", f"{path}jobs/{later['id']}/", {"manifest": {"spec": {"maxRetry": 9}}})
    assert [row["manifest"]["spec"].get("maxRetry") for row in api.read(f"{path}jobs/")] == [None, None, 9]

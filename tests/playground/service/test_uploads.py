import json
import os
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace

import psutil
import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from playground.readers import isolation, pool
from playground.runs.models import Run
from playground.scenarios.models import Scenario, Source
from tests.support.processes import eventually, is_alive
from tests.support.texts import CLUSTER, STUCK, job, script

MANY_COPIES = CLUSTER + job("copied", 1, annotations='playground/count: "200000"')
SECRET = "hunter2-e5b1"
WITH_SECRETS = (
    STUCK.replace("image: busybox", f"image: busybox, env: [{{name: KEY, value: {SECRET}}}]")
    + f"---\napiVersion: v1\nkind: Secret\nmetadata: {{name: login}}\nstringData:\n  password: {SECRET}\n"
)


def everything_stored():
    """Every value in the database, unpacked."""
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {table}")
            rows += cursor.fetchall()
    binary = bytes | memoryview
    return "\n".join(str(zlib.decompress(v, 31) if isinstance(v, binary) else v) for row in rows for v in row)


def test_a_body_is_the_yaml_itself_whatever_curl_calls_it(api):
    created = api.create(STUCK)
    assert created["files"] == [{"name": "scenario.yaml", "text": STUCK}]
    assert created["run"]["url"] == f"http://testserver/r/{created['run']['id']}"
    assert api.read(f"runs/{created['run']['id']}/")["status"] == "done"


@pytest.mark.parametrize(
    "body",
    [
        STUCK.replace("\n", "\r\n").encode("utf-8-sig"),
        STUCK.encode("utf-16"),
        json.dumps({"apiVersion": "v1", "kind": "List", "items": list(yaml.safe_load_all(STUCK))}),
    ],
    ids=["crlf-bom", "utf-16", "json"],
)
def test_a_file_as_saved_gives_the_clean_files_changes(api, body):
    assert api.read(f"{api.run(body)}changes/") == api.read(f"{api.run(STUCK)}changes/")


def test_mistakes_with_curl_are_forgiven_or_named(api):
    assert api.json("POST", "scenarios", STUCK, 201)["files"][0]["text"] == STUCK
    assert "--data-binary" in api.json("POST", "scenarios/", STUCK.replace("\n", ""), 400)["detail"]


def test_multipart_keeps_the_files_and_their_order(api):
    parts = [("z.yaml", CLUSTER), ("a.yaml", job("one", 1)), ("a.yaml", job("two", 1))]
    response = api.post("scenarios/", {"file": [SimpleUploadedFile(name, text.encode()) for name, text in parts]})
    assert [(file["name"], file["text"]) for file in response.json()["files"]] == [
        ("z.yaml", CLUSTER),
        ("a.yaml", job("one", 1)),
        ("a.yaml (2)", job("two", 1)),
    ]


def test_bad_input_gets_every_error_with_its_line_and_stores_nothing(api):
    text = STUCK.replace("32Gi", "32Ei").replace("replicas: 2", "replicas: '{{ n }}'") + "---\na: [\n"
    errors = api.json("POST", "scenarios/", text, 400)["errors"]
    lines = text.splitlines()
    assert [lines[error["line"] - 1].strip() for error in errors[:2]] == [
        'allocatable: {cpu: "8", memory: 32Ei}',
        "replicas: '{{ n }}'",
    ]
    assert errors[2]["line"] >= len(lines)
    assert not Source.objects.exists() and not Scenario.objects.exists() and not Run.objects.exists()


@pytest.mark.parametrize("body", ["", "# only a comment\n", b"\xff\xd8\xff\xe0 a picture"])
def test_a_body_without_manifests_is_refused_at_line_one(api, body):
    assert api.json("POST", "scenarios/", body, 400)["errors"][0]["line"] == 1


@pytest.mark.parametrize("query", ["volcano=v0.1", "switch=nonsense=on", "switch=completed-phase", "until=soon"])
def test_a_bad_option_is_named(api, query):
    assert api.json("POST", f"scenarios/?{query}", STUCK, 400)["detail"].startswith(query.partition("=")[0])


def test_options_are_written_into_the_text(api):
    created = api.create(STUCK, "volcano=1.7.0&switch=releasing-failed=on&seed=4&until=9s")
    again = api.read(api.run(created["files"][0]["text"]))
    assert (again["release"]["name"], again["seed"], again["outcome"]["at"]) == ("v1.7.0", 4, 9000)
    assert "releasing-failed" in again["release"]["switches"]


def test_secrets_reach_no_row_and_no_message(api, broker):
    broker.paused = True
    created = api.create(WITH_SECRETS)
    assert list(broker.messages) == [("playground.work", ["short"], "short")]
    broker.deliver()
    assert "busybox" in everything_stored() and SECRET not in everything_stored()
    assert created["files"][0]["text"].count("\n") == WITH_SECRETS.count("\n")
    assert "secrets-blanked" in [warning["code"] for warning in created["warnings"]]


def test_secrets_that_come_by_an_edit_or_a_tried_job_are_blanked_too(api):
    created = api.create(STUCK)
    env = [{"name": "KEY", "value": SECRET}]
    path = ["spec", "tasks", 0, "template", "spec", "containers", 0, "env"]
    edit = {"op": "set", "target": "vcjob/first", "path": path, "value": env}
    api.json("POST", f"scenarios/{created['id']}/edits/", {"edits": [edit]})
    tried = job("tried", 1).replace("image: busybox", f"image: busybox, env: {json.dumps(env)}")
    api.json("POST", f"runs/{created['run']['id']}/try/", tried)
    assert "tried" in everything_stored() and SECRET not in everything_stored()


def test_masking_stores_no_original_name_and_hides_the_parent(api):
    created = api.create(STUCK.replace("second", "payroll"), "mask=true&name=payroll.yaml")
    assert "payroll" in created["mask"]["table"].values()
    assert "payroll" not in everything_stored()
    assert api.json("POST", f"{api.run(STUCK)}fork/?mask=true", status=201)["run"]["parent"] is None


def test_what_is_missing_is_named_and_can_be_filled(api):
    alone = job("alone", 2)
    assert {missing["kind"] for missing in api.create(alone)["run"]["missing"]} == {"node", "queue"}
    filled = api.run(alone, "fillMissing=true")
    assert [pod["status"]["phase"] for pod in api.read(f"{filled}objects/?kind=pod")["items"]] == ["Running"] * 2


def test_large_input_is_read_by_a_long_reader_with_the_same_result(api, monkeypatch):
    here = api.create(STUCK)
    monkeypatch.setattr(isolation, "SMALL", 10)
    there = api.create(STUCK)
    assert (there["files"], there["title"]) == (here["files"], here["title"])
    assert api.json("POST", "scenarios/", STUCK.replace("32Gi", "32Ei"), 400)["errors"][0]["line"] == 8


def test_a_short_text_that_stands_for_much_moves_to_a_long_reader(api, broker, monkeypatch):
    broker.paused = True
    asked, ask = [], pool.Pool.ask
    monkeypatch.setattr(pool.Pool, "ask", lambda self, call: asked.append(self) or ask(self, call))
    monkeypatch.setattr(isolation.short_readers, "short_seconds", 0)
    created = api.create(MANY_COPIES)
    assert (asked, created["title"]) == ([isolation.short_readers, isolation.long_readers], "copied on 2 nodes")


@pytest.mark.parametrize("fate", ["kill", "suspend"])
def test_short_readers_are_kept_and_replaced_once_they_die_or_hang(api, monkeypatch, fate):
    monkeypatch.setattr(pool, "_SILENT_SECONDS", 1)
    pids = {isolation.isolate(0, os.getpid)() for _ in range(20)}
    assert len(pids) <= pool.READERS
    readers = psutil.Process(isolation.isolate(0, os.getppid)()).children()
    isolation.long_readers.close(), isolation.run_readers.close()
    for process in filter(is_alive, readers):
        getattr(process, fate)()
    assert api.read(api.run(STUCK))["status"] == "done"
    assert isolation.isolate(0, os.getpid)() not in pids
    assert eventually(lambda: not any(map(is_alive, readers)), "the readers to go")


@pytest.mark.parametrize("limit", ["run_seconds", "memory_mb"])
def test_reading_is_stopped_at_a_limit_on_time_or_memory(api, settings, limit):
    settings.LIMITS = replace(settings.LIMITS, **{limit: 0})
    assert f"PLAYGROUND_MAX_{limit.upper()}" in api.json("POST", "scenarios/", MANY_COPIES, 400)["detail"]
    assert not Source.objects.exists()


def test_checking_stores_nothing(api):
    answer = api.json("POST", "check/", STUCK + script("{seed: 3}"))
    assert answer["spec"] == {"seed": 3}
    assert [(document["name"], document["line"]) for document in answer["documents"]][:2] == [
        ("worker", 2),
        ("team", 10),
    ]
    bad = api.json("POST", "check/?name=x.yaml", STUCK.replace("32Gi", "32Ei"))
    assert (bad["ok"], bad["problems"][0]["file"], bad["problems"][0]["line"]) == (False, "x.yaml", 8)
    assert not Source.objects.exists()


def test_a_full_disk_gives_a_clear_error_and_damages_nothing(api, monkeypatch):
    kept = api.run(STUCK)
    before = api.read(f"{kept}changes/")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    connection.close()
    noise = "".join(f"# {zlib.crc32(bytes(n)):x}\n" for n in range(5000))
    with monkeypatch.context() as patch:
        # SQLite takes the present size, and fails as on a full disk.
        patch.setitem(connection.settings_dict["OPTIONS"], "init_command", "PRAGMA max_page_count = 1")
        refusal = api.json("POST", "scenarios/", STUCK + noise, 507)
    connection.close()
    assert "disk is full" in refusal["detail"]
    assert Scenario.objects.count() == 1 and api.read(f"{kept}changes/") == before
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert api.read(api.run(STUCK + noise))["status"] == "done"

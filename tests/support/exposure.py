"""All that an instance stores, logs and answers, to be searched for what it should not have."""

import base64
import gzip
import io
import re
import zipfile
import zlib
from contextlib import suppress

from django.db import connection

from tests.support.api import Api
from tests.support.markers import COMMENT, MARKER, as_text, is_kept, marked
from tests.support.sockets import converse
from tests.support.texts import job

RUN_ROUTES = (
    "",
    "files/",
    "source/",
    "changes/",
    "objects/?kind=all,configmap,event",
    "why/",
    "check/",
    "findings/",
    "overview/",
    "figures/",
)
ROWS = ("", "clusters/", "queues/", "jobs/")


def opened(value):
    """A column as text, with what is compressed inside it."""
    if not isinstance(value, bytes | memoryview):
        return str(value)
    text = gzip.decompress(value).decode()
    for block in re.findall(r'"(eJ[\w+/=]+)"', text):  # a checkpoint's manifests
        with suppress(ValueError, zlib.error):
            text += zlib.decompress(base64.b64decode(block)).decode()
    return text


def columns_with(word, cursor, tables):
    found = set()
    for table in tables:
        cursor.execute(f'SELECT * FROM "{table}"')
        names = [f"{table}.{column[0]}" for column in cursor.description]
        found |= {
            name for row in cursor.fetchall() for name, one in zip(names, row, strict=True) if word in opened(one)
        }
    return found


def stored_with(word):
    """The columns of the test's own database that hold it."""
    with connection.cursor() as cursor:
        return columns_with(word, cursor, connection.introspection.table_names())


def unzipped(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return "".join(archive.read(name).decode() for name in archive.namelist())


def answers(client, created, questions):
    """By route: what this client is given of a scenario and its run."""
    run, scenario = f"runs/{created['run']['id']}/", f"scenarios/{created['id']}/"
    paths = [*(run + route for route in RUN_ROUTES), *(scenario + rows for rows in ROWS)]
    given = {path: client.get(path) for path in (*paths, f"/r/{created['run']['id']}", f"/s/{created['id']}")}
    given |= {route: client.send("POST", run + route, body) for route, body in questions.items()}
    assert {route: answer.text for route, answer in given.items() if answer.status_code >= 300} == {}
    others = {
        "export/": unzipped(client.get(f"{run}export/").content),
        "sockets": str([converse(run), converse(scenario, most=1)]),
    }
    return {route: answer.text for route, answer in given.items()} | others


def routes_with(word, given):
    return {route for route, text in given.items() if word in text}


def check_the_service_keeps_no_marker(owner, caplog, documents, form):
    caplog.set_level("INFO", "playground")
    text = as_text(marked(documents, spare=is_kept), form).text
    created = owner.create(text, "until=60s")
    tried = f"# {COMMENT}\n" + job("tried", 1, queue="default", annotations=f"example.com/note: {MARKER}")
    questions = {"trace/": {"at": "3s"}, "compare/": {}, "try/": tried, "fork/": None}
    to_owner, to_others = answers(owner, created, {}), answers(Api(), created, questions)

    assert stored_with(MARKER) == routes_with(MARKER, to_owner | {"created": str(created)}) == set()
    assert routes_with(MARKER, to_others) == routes_with(COMMENT, to_others) == set()
    assert stored_with(COMMENT) <= {"scenarios_source.commented", "scenarios_cluster.commented_configuration"}
    assert f"runs/{created['run']['id']}/files/" in routes_with(COMMENT, to_owner)
    logged = str([vars(record) for record in caplog.records])
    assert "work ended" in logged and MARKER not in logged and COMMENT not in logged
    return MARKER in text

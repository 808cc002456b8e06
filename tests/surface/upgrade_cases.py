"""Links that an upgrade could break, and work that it finds unfinished.

`python -m tests.surface.upgrade_cases FOLDER NAME` records them as the release that is checked out in FOLDER
stores them. Like the other stored instances, they are never made again or edited.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.clients import Remote
from tests.support.objects import conf, job, node, priority_class
from tests.support.outcome import as_file
from tests.support.server import Server
from tests.support.texts import STUCK, busy, script
from tests.surface import stored_instances

FOLDER = stored_instances.FOLDER / "upgrade"
ROUTES = ("", "changes/", "files/", "findings/", "overview/", "detail/0/", "objects/", "why/")
EXPECTING = script("{expect: [{object: vcjob/second, is: Pending, at: 9s}]}")


def never_preempts():
    configuration = conf("enqueue, allocate, preempt", ["priority", "conformance"], ["predicates"])
    classes = [priority_class("low", 1), priority_class("polite", 100, preemptionPolicy="Never")]
    jobs = [job("low", 3, minimum=1, priority="low"), job("polite", 3, at=5, priority="polite")]
    return as_file([configuration, node("only", 3), *classes, *jobs]).text


def link(remote, text, query=""):
    created = remote.post(f"scenarios/?{query}", content=text).raise_for_status().json()
    return {"scenario": created["id"], "token": created["token"], "run": created["run"]["id"]}


def finished_links(remote):
    links = {
        "never preempts": link(remote, never_preempts()),
        "no release": link(remote, STUCK),
        "moved switch": link(remote, STUCK, "volcano=v1.9.0&switch=idle-nodes-first=off&switch=releasing-failed=on"),
        "refused release": link(remote, STUCK + EXPECTING, "volcano=v1.17.0"),
        "refused field": link(remote, STUCK.replace("weight: 1 ", "weight: 500 ") + EXPECTING),
        "hand-in": link(remote, remote.get("lessons/gang/").json()["solution"][0]["text"]),
    }
    remote.cookies.clear()
    for known in links.values():
        assert remote.finished(known["run"])["status"] == "done"
        known["answers"] = {route: remote.get(f"runs/{known['run']}/{route}").json() for route in ROUTES}
    return links


def unfinished_work(remote, run):
    questions = {"trace": {"at": "3s"}, "compare": {"seeds": 2}}
    asked = [remote.post(f"runs/{run}/{kind}/?wait=0s", json=body).json()["id"] for kind, body in questions.items()]
    return {"analyses": asked, "queued": link(remote, never_preempts())["run"]}


def main(release, name):
    env = {"PYTHONPATH": release, "PYTHONSAFEPATH": "1", "PLAYGROUND_LONG_WORKERS": "0"}
    with tempfile.TemporaryDirectory() as scratch:
        with Server(Path(scratch), env=env) as server, Remote(server.url) as remote:
            known = {"links": finished_links(remote)}
        with Server(Path(scratch), env=env | {"PLAYGROUND_MAX_CHANGES": "40"}) as server, Remote(server.url) as remote:
            cut_off = remote.finished(remote.submit(busy(10)))["id"]
            known["in flight"] = {"run": cut_off, "changes": remote.changes(cut_off)}
        with Server(Path(scratch), env=env | {"PLAYGROUND_SHORT_WORKERS": "0"}) as server, Remote(server.url) as remote:
            known |= unfinished_work(remote, known["links"]["no release"]["run"])
        # The run that the limit cut off is left as one whose worker was ended there.
        with closing(sqlite3.connect(server.data_dir / stored_instances.DATABASE)) as database, database:
            database.execute("UPDATE runs_run SET status='running', stopped=NULL, finished=NULL WHERE id=?", [cut_off])
        stored_instances.record(server, known, FOLDER, name)


if __name__ == "__main__":
    main(*sys.argv[1:])

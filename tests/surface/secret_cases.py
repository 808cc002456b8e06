"""Links that hold secrets. `python -m tests.surface.secret_cases FOLDER NAME` records them as upgrade_cases does."""

import sys
import tempfile
from pathlib import Path

from tests.support.clients import Remote
from tests.support.markers import LEAKS, as_text, is_kept, marked, with_hiding_places
from tests.support.server import Server
from tests.support.texts import STUCK, job
from tests.surface import stored_instances
from tests.surface.upgrade_cases import link

FOLDER = stored_instances.FOLDER / "secrets"
QUOTING = """---
apiVersion: v1
kind: Pod
metadata: {name: pulling, namespace: default, uid: p-2, creationTimestamp: "2025-12-31T00:00:00Z"}
spec: {nodeName: n1, containers: [{name: m, image: x}]}
status:
  phase: Pending
  containerStatuses: [{name: m, state: {waiting: {reason: ErrImagePull, message: "denied: LEAK50"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: e1, namespace: default, uid: e-1}
involvedObject: {apiVersion: v1, kind: Pod, name: pulling, namespace: default}
reason: Failed
message: login with LEAK51 failed
---
apiVersion: v1
kind: Event
metadata: {name: e2, namespace: default, uid: e-2}
involvedObject: {apiVersion: v1, kind: Pod, name: pulling, namespace: default}
reason: FailedScheduling
message: 0/1 nodes were available
"""


def secret_links(remote):
    links = {
        "dump": link(remote, (LEAKS / "secrets-dump.yaml").read_text() + QUOTING),
        "hand-written": link(remote, (LEAKS / "secrets-handwritten.yaml").read_text()),
        "marked": link(remote, as_text(marked(with_hiding_places(0), spare=is_kept), "block").text),
        "commented": link(remote, STUCK),
        "hand-in": link(remote, remote.get("lessons/gang/").json()["solution"][0]["text"]),
    }
    lesson = remote.finished(remote.post("lessons/gang/runs/").json()["given"])["id"]
    for known in links.values():
        assert remote.finished(known["run"])["status"] == "done"
    tried = job("third", 1, annotations="example.com/note: LEAK52")
    remote.post(f"runs/{links['commented']['run']}/try/", content=tried).raise_for_status()
    remote.post(f"runs/{links['dump']['run']}/fixes/", json={"object": "vcjob/x"}).raise_for_status()
    return {"links": links, "lesson": lesson}


def main(release, name):
    env = {"PYTHONPATH": release, "PYTHONSAFEPATH": "1", "PLAYGROUND_LONG_WORKERS": "0"}
    with tempfile.TemporaryDirectory() as scratch:
        with Server(Path(scratch), env=env) as server, Remote(server.url) as remote:
            known = secret_links(remote)
        stored_instances.record(server, known, FOLDER, name)


if __name__ == "__main__":
    main(*sys.argv[1:])

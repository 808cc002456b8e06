"""The Kubernetes API without a server."""

import json
from urllib.parse import urlencode

from playground.kube.api import respond
from playground.kube.in_memory import RunInMemory
from playground.kube.protocol import Request, StatusError
from scheduler_core import load, simulate
from scheduler_core.manifests.scenario import Settings
from tests.support.outcome import as_file

TABLE = "application/json;as=Table;v=v1;g=meta.k8s.io,application/json"


def run_of(*documents, until=20):
    return simulate(load([as_file(documents)], Settings(until=until and until * 1000)))


class Viewer:
    """Times are in seconds."""

    def __init__(self, run, at, speed=0):
        self.cluster = RunInMemory(run, int(at * 1000), speed)

    def ask(self, path, method="GET", accept="", body=b"", **query):
        try:
            return respond(Request(method, path, urlencode(query), accept, body), self.cluster)
        except StatusError as error:
            return error.answer()

    def read(self, path, code=200, **options):
        answer = self.ask(path, **options)
        assert answer.code == code, answer.body
        return json.loads(answer.body)

    def names(self, path, **query):
        return [item["metadata"]["name"] for item in self.read(path, **query)["items"]]

    def watched(self, path, **options):
        """Each event that a watch would ever send, with the moment at which it is due."""
        watch = self.ask(path, watch="true", **options)
        batch, events = watch.first, []
        while True:
            events += [(at / 1000, json.loads(line)) for at, lines in batch.lines for line in lines.splitlines()]
            if batch.next is None:
                return events
            batch = self.cluster.read(watch.question(batch.next))

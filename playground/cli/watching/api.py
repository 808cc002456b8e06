"""Lists and watches, through kubectl, which brings the kubeconfig, its logins, or a pod's service account."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import quote, urlencode

import orjson

from playground.cli.errors import CommandError
from playground.cli.kubectl import Kubectl
from scheduler_core.manifests.kinds import Kind
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body


class NoAnswerError(Exception):
    """kubectl has said why."""


@dataclass(frozen=True)
class Source:
    """All objects of a kind, or one."""

    kind: Kind
    api_version: str
    namespace: str = ""
    name: str = ""

    def __str__(self) -> str:
        return "/".join(filter(None, (self.kind.resource, self.namespace, self.name)))

    def address(self, **query: object) -> str:
        root = "apis" if self.kind.group else "api"
        scope = f"/namespaces/{quote(self.namespace, safe='')}" if self.namespace else ""
        query |= {"fieldSelector": f"metadata.name={self.name}"} if self.name else {}
        return f"/{root}/{self.api_version}{scope}/{self.kind.plural}?{urlencode(query)}"


def served_versions(kubectl: Kubectl) -> dict[str, str]:
    """The apiVersion of each resource."""
    # One broken add-on makes kubectl fail here, though it lists all the rest.
    table = kubectl.run("api-resources", "--verbs=list,watch", "--no-headers").stdout.decode()
    rows = [row for line in table.splitlines() if len(row := line.split()) >= 4]
    if not rows:
        raise CommandError("kubectl cannot reach the cluster")
    return {f"{row[0]}.{row[-3].rpartition('/')[0]}".rstrip("."): row[-3] for row in rows}


class Calls:
    """One at a time. Another thread may stop them."""

    def __init__(self, kubectl: Kubectl, source: Source) -> None:
        self._kubectl, self._source = kubectl, source
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self.stopped = threading.Event()
        self.quiet = False

    def page(self, limit: int, token: str = "") -> Body:
        with self._get(self._source.address(limit=limit, **{"continue": token}), 0) as lines:
            return _parsed(b"".join(lines), "metadata")

    def events(self, version: str, seconds: int) -> Iterator[Body]:
        query = {"watch": "true", "allowWatchBookmarks": "true", "resourceVersion": version, "timeoutSeconds": seconds}
        with self._get(self._source.address(**query), seconds) as lines:
            yield from (_parsed(line, "object") for line in lines)

    def stop(self) -> None:
        with self._lock:
            self.stopped.set()
            if self._process:
                self._process.kill()

    @contextmanager
    def _get(self, address: str, seconds: int) -> Iterator[Iterator[bytes]]:
        with self._lock:
            if self.stopped.is_set():
                raise NoAnswerError
            self._process = process = self._kubectl.start("get", f"--raw={address}", quiet=self.quiet)
        overdue = threading.Timer(seconds + self._kubectl.timeout / SECOND, process.kill)
        overdue.daemon = True
        overdue.start()
        with process:
            try:
                assert process.stdout
                yield iter(process.stdout)
                if process.wait():
                    raise NoAnswerError
            finally:
                overdue.cancel()
                process.kill()


def _parsed(text: bytes, key: str) -> Body:
    """A connection may be cut in the middle of an object, and a proxy may answer with a page of its own."""
    try:
        value = orjson.loads(text)
    except ValueError:
        raise NoAnswerError from None
    if type(value) is not dict or type(value.get(key)) is not dict:
        raise NoAnswerError
    return value

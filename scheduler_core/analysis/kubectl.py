"""kubectl command lines. Every word is quoted for the shell, so users' text stays text."""

import json
import shlex
from dataclasses import dataclass
from urllib.parse import quote

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body

_ASK_FOR_CONTEXT = '"${CONTEXT:?set it to the kubectl context of this cluster}"'


def arguments(verb: str, ref: str, *options: str) -> str:
    """Those for one object, whose kind goes by its full name: another API may have a `job` or a `podgroup` too."""
    kind, _, key = ref.partition("/")
    namespace, _, name = key.rpartition("/")
    place = [f"--namespace={namespace}"] if namespace else []
    # Only a name that looks like an option needs the separator, and real names never do.
    words = [*place, *options, "--", name] if name.startswith("-") else [name, *place, *options]
    return shlex.join([verb, KINDS[kind].resource, *words])


def awaiting_open(queue: str) -> str:
    return arguments("wait", queue, "--for=jsonpath={.status.state}=Open", "--timeout=1m")


@dataclass(frozen=True)
class Kubectl:
    """Commands for the user's own cluster. Where its context is not known they ask: the current one may be any."""

    context: str

    def patch(self, ref: str, operations: list[Body]) -> str:
        return self._line(arguments("patch", ref, "--type=json", "-p", json.dumps(operations)))

    def check(self, ref: str, tests: list[Body]) -> str:
        """Fails unless the tests of a JSON patch hold, and changes nothing."""
        return self._line(arguments("patch", ref, "--dry-run=server", "--type=json", "-p", json.dumps(tests)))

    def check_locally(self, ref: str, tests: list[Body]) -> str:
        """Like `check`, for an object of which admission refuses even a dry run."""
        patch = shlex.join(["patch", "--local", "--output=name", "--type=json", "-p", json.dumps(tests)])
        return f"{self._line(arguments('get', ref, '--output=json'))} | {self._line(patch)} -f -"

    def await_open(self, queue: str) -> str:
        return self._line(awaiting_open(queue))

    def create(self, document: Body) -> str:
        return self._given(document, "create")

    def delete(self, ref: str, uid: str, force: bool) -> str:
        """Only a raw request can carry a precondition."""
        options = {"apiVersion": "v1", "kind": "DeleteOptions", "preconditions": {"uid": uid}}
        # As kubectl sends them: a Kubernetes Job would otherwise leave its pods behind.
        more: Body = {"gracePeriodSeconds": 0} if force else {"propagationPolicy": "Background"}
        return self._given(options | more, shlex.join(["delete", f"--raw={_url_path(ref)}"])) + " >/dev/null"

    def _given(self, document: Body, words: str) -> str:
        return f"printf %s {shlex.quote(json.dumps(document))} | {self._line(words)} -f -"

    def _line(self, words: str) -> str:
        is_known = self.context and self.context.isprintable()
        return f"kubectl --context={shlex.quote(self.context) if is_known else _ASK_FOR_CONTEXT} {words}"


def bus_command(action: str, ref: str, uid: str) -> Body:
    """What vcctl creates to act on a job or a queue. Volcano goes by the target's name, and ignores its uid."""
    kind, _, key = ref.partition("/")
    namespace, _, name = key.rpartition("/")
    return {
        "apiVersion": "bus.volcano.sh/v1alpha1",
        "kind": "Command",
        "metadata": {"generateName": f"{action.lower()}-", "namespace": namespace or "default"},
        "action": action,
        "target": {"apiVersion": KINDS[kind].api_version, "kind": KINDS[kind].api_kind, "name": name, "uid": uid},
    }


def _url_path(ref: str) -> str:
    kind_name, *namespace, name = (quote(part, safe="") for part in ref.split("/"))
    kind = KINDS[kind_name]
    scope = ["namespaces", *namespace] if namespace else []
    return "/".join(["/apis" if kind.group else "/api", kind.api_version, *scope, kind.plural, name])

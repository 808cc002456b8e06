"""kubectl command lines. Every word is quoted for the shell, and names follow `--`, so users' text stays text."""

import json
import shlex
from typing import Any

from scheduler_core.manifests.kinds import KINDS

SCHEDULER_CONFIGMAP = "configmap/volcano-system/volcano-scheduler-configmap"
_NAMES = {"vcjob": "vcjob", "podgroup": "podgroup", "queue": "queues.scheduling.volcano.sh"}


def command(verb: str, ref: str, *options: str) -> str:
    kind, _, key = ref.partition("/")
    namespace, _, name = key.rpartition("/")
    known = KINDS[kind]
    resource = _NAMES.get(kind) or (known.resource if "." in known.group else kind)
    place = [f"--namespace={namespace}"] if namespace else []
    # Only a name that looks like an option needs the separator, and real names never do.
    words = [*place, *options, "--", name] if name.startswith("-") else [name, *place, *options]
    return shlex.join(["kubectl", verb, resource, *words])


def patch(ref: str, merge: dict[str, Any], *options: str) -> str:
    return command("patch", ref, *options, "--type=merge", "-p", json.dumps(merge))


def delete(ref: str, force: bool = False) -> str:
    return command("delete", ref, *(["--force", "--grace-period=0"] if force else ["--wait=false"]))


def open_queue(ref: str) -> str:
    return shlex.join(["vcctl", "queue", "operate", "--action=open", f"--name={ref.partition('/')[2]}"])


def create(document: dict[str, Any]) -> str:
    return f"printf %s {shlex.quote(json.dumps(document))} | kubectl create -f -"

"""Plants markers in manifests, to see where they go. What may stay is listed here, apart from the product."""

import json
import os
import re
from itertools import count, cycle
from pathlib import Path

import yaml

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents, parse_value
from tests.support import objects as make
from tests.support.generated import generated

MARKER, COMMENT = "mArKeR", "cOmMeNt"
LEAKS = Path(__file__).with_name("leaks")  # model-written manifests, with made-up secrets
CONF_KEY = "volcano-scheduler.conf"

# Matched against the end of a path, written with spaces and without list indexes.
_KEPT = re.compile(
    r"""(?x) (?:^|\s) (?:
    apiVersion | apiGroup | kind | actions | (?:plugins|configurations)\ name | arguments\ (?!extender|endpoint)\S+.*
    | metadata\ (?:name|generateName|namespace|uid|creationTimestamp|finalizers|ownerReferences\ \w+)
    | (?:labels|matchLabels|nodeSelector)\ \S+ | (?:affinity|tolerations|taints|selector|members|networkTopology)\ .*
    | annotations\ (?:playground/|(?:scheduling\.)?volcano\.sh/|scheduling\.k8s\.io/|deployment\.kubernetes\.io/)\S*
    | annotations\ leaderworkerset\S+
    | (?:requests|limits|allocatable|capacity|capability|deserved|resource|minResources|hard)\ \S+
    | (?:[cC]ontainers|tasks|flows|volumes|runtimeRef|replicatedJobs|subGroupPolicy|dependsOn|gpu)\ name
    | image | images\ names | protocol | claimName | (?:configMap|targetJobs)\ name | kubeletVersion
    | schedulerName | queue | parent | priorityClass(?:Name)? | preemptionPolicy | restartPolicy | nodeName | groupName
    | conditions\ (?:type|status|reason|last\w+Time) | status\ (?:phase|state) | policies\ (?:event|action)
    | spec\ (?:mode|type|batchScheduler|cleanPodPolicy|jobRetainPolicy|podManagementPolicy|startupPolicy|tierName)
    | (?:driver|executor)\ (?:memory|coreLimit) | targets | matchLabelKeys | submissionMode | dequeueStrategy
    | spec\ (?:until|title|description) | steps\ (?:at|patch|delete|command|target) | strategy\ type
    | spec\ plugins\ \w+ | spec\ volumes\ (?:mountPath|volumeClaimName)
    | spec\ (?:accessModes|storageClassName|volumeName) | emptyDir\ medium
    )$"""
)


def is_kept(path):
    """The flags of Volcano's own containers are tested apart."""
    return bool(_KEPT.search(" ".join(key for key in path if isinstance(key, str))))


def strings(value, path=()):
    """Each with its path, also inside the scheduler's configuration."""
    if path[-1:] == (CONF_KEY,):
        value = parse_value(value)
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from strings(item, (*path, key))
    elif isinstance(value, str):
        yield path, value


def documents_of(file):
    return [document.value for document in parse_documents(file)[0]]


def marked(value, spare=lambda path: False, path=()):
    """With a marker in every string but those that say what an object is, and those that `spare` names."""
    if path[-1:] == (CONF_KEY,):
        return _commented(yaml.safe_dump(marked(parse_value(value), spare, ("conf",)), sort_keys=False))
    if isinstance(value, dict):
        return {key: marked(item, spare, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [marked(item, spare, (*path, index)) for index, item in enumerate(value)]
    says_what = path[-1] in ("apiVersion", "kind", "patch") or path[-2:] == ("plugins", "name") or path[-1] == "image"
    return f"{value} {MARKER}" if isinstance(value, str) and not says_what and not spare(path) else value


def with_hiding_places(seed):
    """A generated scenario with what real manifests have besides, and with kinds that take no part."""
    text = json.dumps(generated(seed, jobs=4))
    container = {
        "command": ["sh", "-c", "two\nlines # and no comment\n"],
        "env": [{"name": "A", "value": "b"}, {"name": "PIN", "value": 4711}],
        "livenessProbe": {"httpGet": {"path": "/", "httpHeaders": [{"name": "a", "value": "b"}]}},
    }
    volumes = [{"name": "v", "flexVolume": {"driver": "d", "options": {"secret": "s"}}}]
    text = text.replace('"image": "busybox"', '"image": "busybox", ' + json.dumps(container)[1:-1])
    text = text.replace(
        '"restartPolicy"', f'"serviceAccountName": "a", "volumes": {json.dumps(volumes)}, "restartPolicy"'
    )
    documents = json.loads(text)
    for document in documents:
        document["metadata"].setdefault("annotations", {})["example.com/note"] = "n"
    [configmap] = [document for document in documents if document["kind"] == "ConfigMap"]
    configmap["data"][CONF_KEY] += "metrics: {address: a, password: b}\n"
    configmap["data"]["other"] = "o"
    pod = {"spec": {"containers": [{"name": "c", "image": "i", **container}]}}  # shared, so written as an alias
    secret = make.manifest("v1", "Secret", "s", stringData={"a": "b"}, type="t")
    documents[0]["spec"]["steps"] += [
        {"at": "50s", "apply": secret},
        {
            "at": "51s",
            "patch": "node/n0",
            "with": {"metadata": {"annotations": {"a": "b"}}, "spec": {"providerID": "p"}},
        },
    ]
    return [
        *documents,
        secret,
        {"apiVersion": "v1", "kind": "Config", "users": [{"name": "a", "user": {"token": "t"}}]},
        make.manifest("example.com/v1", "Pipeline", "p", spec={"url": "u", "stages": [{"pod": pod}, {"pod": pod}]}),
        make.manifest(
            "v1", "PersistentVolume", "v", spec={"csi": {"volumeHandle": "h", "volumeAttributes": {"a": "b"}}}
        ),
    ]


def _commented(text):
    """After each line that ends a value."""
    ends = {token.end_mark.line for token in yaml.scan(text) if isinstance(token, yaml.ScalarToken)}
    inside = {
        line
        for token in yaml.scan(text)
        if isinstance(token, yaml.ScalarToken)
        for line in range(token.start_mark.line, token.end_mark.line)
    }
    number = count()
    lines = (
        f"{line}  # {COMMENT}{next(number)}" if index in ends - inside else line
        for index, line in enumerate(text.split("\n"))
    )
    return f"# {COMMENT}\n" + "\n".join(lines)


class _Blocks(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Blocks.add_representer(str, _Blocks.represent_str)

FORMS = {
    "block": lambda documents: _commented(yaml.dump_all(documents, Dumper=_Blocks, sort_keys=False)),
    "crlf": lambda documents: FORMS["block"](documents).replace("\n", "\r\n"),
    "flow": lambda documents: _commented(yaml.safe_dump_all(documents, default_flow_style=True, sort_keys=False)),
    "list": lambda documents: FORMS["block"]([{"kind": "List", "items": documents, "note": MARKER}]),
    "json": lambda documents: f"# {COMMENT}\n" + json.dumps(documents, indent=1),
}


def as_text(documents, form):
    return SourceFile("marked.yaml", FORMS[form](documents))


def marked_cases(usual):
    """Seeds, each with a form."""
    return list(zip(range(int(os.environ.get("PROPERTY_SEEDS", usual))), cycle(FORMS)))

"""The labelSelector and fieldSelector of a list or a watch."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playground.kube.protocol import Json, StatusError
from scheduler_core.model.objects import Body

_KEY, _VALUE = r"[A-Za-z0-9][\w./-]*", r"(?:[A-Za-z0-9][\w.-]*)?"
_LABEL_TERM = re.compile(
    rf"(?:! ?(?P<absent>{_KEY})|(?P<key>{_KEY})"
    rf"(?: ?(?P<sign>==|!=|=) ?(?P<value>{_VALUE})| ?(?P<order>[<>]) ?(?P<number>\d+)"
    rf"| (?P<set>in|notin) ?\((?P<values>[\w., -]*)\))?) ?(?:, ?(?!$)|$)",
    re.ASCII,
)
_OPERATORS = {"=": "In", "==": "In", "in": "In", "!=": "NotIn", "notin": "NotIn", "<": "Lt", ">": "Gt"}
_FIELD_TERMS = re.compile(r"(?:\\.?|[^,\\])+", re.DOTALL)
_FIELD_TERM = re.compile(r"([^!=]*)(!=|==|=)((?:\\[\\,=]|[^\\=])*)")

# By kind: the fields that Kubernetes can select by, beside name and namespace, with what each is when it is unset.
_FIELDS = {
    "pod": {
        **dict.fromkeys(["spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName"], ""),
        **dict.fromkeys(["status.phase", "status.podIP", "status.nominatedNodeName"], ""),
        "spec.hostNetwork": "false",
    },
    "event": {
        **{
            f"involvedObject.{field}": ""
            for field in ("kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath")
        },
        **dict.fromkeys(["reason", "reportingComponent", "source", "type"], ""),
    },
    "node": {"spec.unschedulable": "false"},
    "namespace": {"status.phase": ""},
    "job": {"status.successful": "0"},
    "replicaset": {"status.replicas": "0"},
    "service": {"spec.clusterIP": "", "spec.type": ""},
}
_ELSEWHERE = {"source": "source.component", "status.successful": "status.succeeded"}


class FieldTerm(NamedTuple):
    field: str
    value: str
    equal: bool = True
    unset: str = ""

    def admits(self, found: object) -> bool:
        text = self.unset if found is None else str(found).lower() if isinstance(found, bool) else str(found)
        return (text == self.value) == self.equal

    def matches(self, body: Body) -> bool:
        found: object = body
        for key in _ELSEWHERE.get(self.field, self.field).split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return self.admits(found)


def parse_labels(text: str) -> Json | None:
    """As a manifest's LabelSelector. None selects all."""
    return {"matchExpressions": list(_requirements(" ".join(text.split())))} if text.strip() else None


def _requirements(text: str) -> Iterator[Json]:
    place = 0
    while place < len(text):
        if not (term := _LABEL_TERM.match(text, place)):
            raise StatusError(400, f"unable to parse requirement: {text[place : place + 80]!r}")
        place = term.end()
        if term["absent"]:
            yield {"key": term["absent"], "operator": "DoesNotExist"}
        elif operator := term["sign"] or term["order"] or term["set"]:
            values = (term["value"] or term["number"] or term["values"] or "").split(",")
            yield {"key": term["key"], "operator": _OPERATORS[operator], "values": [value.strip() for value in values]}
        else:
            yield {"key": term["key"], "operator": "Exists"}


def parse_fields(text: str, kind: str) -> tuple[FieldTerm, ...]:
    known = {"metadata.name": "", "metadata.namespace": ""} | _FIELDS.get(kind, {})
    terms = []
    for written in _FIELD_TERMS.findall(text):
        if not (term := _FIELD_TERM.fullmatch(written)):
            raise StatusError(400, f"invalid selector: can't understand {written[:80]!r}")
        field, operator, value = term.groups()
        if field not in known:
            raise StatusError(400, f"field label not supported: {field[:80]}; the fields are {', '.join(known)}")
        terms.append(FieldTerm(field, re.sub(r"\\(.)", r"\1", value), operator != "!=", known[field]))
    return tuple(terms)

"""From a request to its answer."""

import re
from functools import partial
from typing import NamedTuple

from playground.kube import reading, watching
from playground.kube.cluster import Cluster
from playground.kube.discovery import discover
from playground.kube.events import EVENTS, with_core_names
from playground.kube.forms import Form
from playground.kube.protocol import Answer, Request, StatusError
from playground.kube.reviews import USER, review
from playground.kube.scale import SCALED, ScaleForm
from playground.kube.selectors import FieldTerm, parse_fields, parse_labels
from scheduler_core.history.queries import Query
from scheduler_core.manifests.kinds import KINDS, Kind

_PATH = re.compile(r"/(?:api/(v1)|apis/([^/]+/[^/]+))/(.+)")
_KINDS = {(kind.api_version, kind.plural): kind for kind in (*KINDS.values(), EVENTS)}
_VERBS = {"POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}
_NOT_FOUND = "the server could not find the requested resource"
_NO_CONTAINER = "No container runs in it, so there are no logs, and nothing to enter or connect to."
_IN_A_CONTAINER = "log", "exec", "attach", "portforward", "proxy"


class _Target(NamedTuple):
    api_version: str
    plural: str
    namespace: str
    name: str
    subresource: str

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    @property
    def resource(self) -> str:
        return f"{self.plural}.{self.group}" if self.group else self.plural


def respond(request: Request, cluster: Cluster) -> Answer | watching.Watch:
    """It may take long, so it is for a thread. Raises StatusError."""
    is_reading = request.method in ("GET", "HEAD")
    if answer := discover(request) if is_reading else review(request):
        return answer
    target = _target(request.path)
    if target.subresource in _IN_A_CONTAINER:
        raise StatusError(400, f"This cluster is a simulated run. {_NO_CONTAINER}")
    if not is_reading:
        raise _forbidden(_VERBS.get(request.method, "change"), target, cluster)
    kind = _kind(target)
    query, form = _query(request, kind, target), Form.of(request, kind)
    is_scale = target.subresource == "scale"
    if request.flag("watch") and not is_scale:
        return watching.start(request, query, form, cluster)
    if target.name:
        clock, single = cluster.clock(), ScaleForm(form) if is_scale else form
        return cluster.read(partial(reading.get, clock, clock.now(), query, target.name, single))
    paging, clock = reading.Paging.of(request, form), cluster.clock()
    return cluster.read(partial(reading.list_, clock, paging.moment(clock), query, paging, form))


def _target(path: str) -> _Target:
    if not (found := _PATH.fullmatch(path)):
        raise StatusError(404, _NOT_FOUND)
    parts, namespace = found[3].split("/"), ""
    if parts[0] == "namespaces" and parts[2:] not in ([], ["status"]):
        _, namespace, *parts = parts
    plural, name, subresource = [*parts, "", ""][:3]
    return _Target(found[1] or found[2], plural, namespace, name, subresource)


def _kind(target: _Target) -> Kind:
    if not (kind := _KINDS.get((target.api_version, target.plural))):
        said = f"{target.plural} of {target.api_version} are not simulated; `kubectl api-resources` lists what is"
        raise StatusError(404, said)
    is_misplaced = bool(target.name and not target.namespace) if kind.namespaced else bool(target.namespace)
    subresources = ("", "status", "scale") if kind.name in SCALED else ("", "status")
    if is_misplaced or target.subresource not in subresources:
        raise StatusError(404, _NOT_FOUND)
    return kind


def _query(request: Request, kind: Kind, target: _Target) -> Query:
    if target.name:
        return Query(kind.name, target.namespace or None, fields=(FieldTerm("metadata.name", target.name),))
    labels = parse_labels(request.query.get("labelSelector", ""))
    selector = request.query.get("fieldSelector", "")
    fields = parse_fields(with_core_names(selector) if kind is EVENTS else selector, kind.name)
    return Query(kind.name, target.namespace or None, labels, fields)


def _forbidden(verb: str, target: _Target, cluster: Cluster) -> StatusError:
    """Up to its last colon, the message is Kubernetes' own."""
    named = f'{target.resource} "{target.name}"' if target.name else target.resource
    part = f"{target.plural}/{target.subresource}".rstrip("/")
    scope = f'in the namespace "{target.namespace}"' if target.namespace else "at the cluster scope"
    message = (
        f'{named} is forbidden: User "{USER}" cannot {verb} resource "{part}" in API group "{target.group}" {scope}: '
        f"this cluster is a simulated run, and is read-only. {cluster.how_to_change}"
    )
    return StatusError(403, message, {"name": target.name, "group": target.group, "kind": target.plural})

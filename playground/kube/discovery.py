"""What a client asks before it reads an object: the version, the kinds, and their OpenAPI."""

from collections import defaultdict
from functools import cache

import orjson

from playground.kube.events import EVENTS
from playground.kube.protocol import JSON, Answer, Json, Request, StatusError
from playground.kube.reviews import READING, REVIEWS
from playground.kube.scale import SCALE, SCALED
from scheduler_core.history.resources import RESOURCES, Resource
from scheduler_core.manifests.kinds import KINDS

_VERSION = {
    "major": "1",
    "minor": "34",
    "gitVersion": "v1.34.0+volcano-playground",
    **dict.fromkeys(["gitCommit", "gitTreeState", "buildDate", "goVersion", "compiler", "platform"], ""),
}
_AGGREGATED = "APIGroupDiscoveryList", "apidiscovery.k8s.io/v2"
_HEALTH = "/healthz", "/livez", "/readyz"
_NO_SCHEMA = "This cluster is a simulated run, and does not describe its fields."
# kubectl checks a List, or a kind that is not here, against version 2. In protobuf, this is `swagger: "2.0"` alone.
_NO_DEFINITIONS = b"\x0a\x032.0"
_PROTOBUF = "application/com.github.proto-openapi.spec.v2.v1.0+protobuf"


def discover(request: Request) -> Answer | None:
    """None if that is not what the request is for. Raises StatusError."""
    path = request.path
    if path in _HEALTH:
        return Answer(b"ok", content_type="text/plain")
    if path.startswith("/openapi/v3/") and request.command == "kubectl explain":  # or it says that no field exists
        raise StatusError(400, _NO_SCHEMA)
    if path == "/openapi/v2" and "protobuf" in request.accept:
        return Answer(_NO_DEFINITIONS, content_type=_PROTOBUF)
    if path in ("/api", "/apis") and request.form(_AGGREGATED):
        return Answer(_aggregated(path), content_type=f"{JSON};g=apidiscovery.k8s.io;v=v2;as={_AGGREGATED[0]}")
    document = _documents().get(path)
    return Answer(orjson.dumps(document)) if document else None


def path_of(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


@cache
def _resources() -> dict[str, list[Json]]:
    """By API version. kubectl gives a name to the first group that has it, so `jobs` are Kubernetes' own."""
    found = defaultdict(list)
    for resource in sorted([*RESOURCES.values(), Resource(EVENTS)], key=lambda resource: resource.kind.is_custom):
        kind = resource.kind
        names = {"shortNames": resource.short_names, "categories": resource.categories}
        found[kind.api_version].append(_resource(kind.plural, kind.api_kind, kind.namespaced, READING) | names)
    for api_version, review in REVIEWS:
        found[api_version].append(_resource(f"{review.lower()}s", review, False, ["create"]))
    return found


def _resource(plural: str, kind: str, namespaced: bool, verbs: list[str]) -> Json:
    return {"name": plural, "singularName": kind.lower(), "namespaced": namespaced, "kind": kind, "verbs": verbs}


def _scaled(api_version: str) -> list[str]:
    """The plurals that have the subresource `scale`."""
    return [KINDS[name].plural for name in SCALED if KINDS[name].api_version == api_version]


def _resource_list(api_version: str) -> Json:
    scales = [_resource(f"{plural}/scale", "", True, ["get"]) | SCALE for plural in _scaled(api_version)]
    resources = [*_resources()[api_version], *scales]
    return {"kind": "APIResourceList", "apiVersion": "v1", "groupVersion": api_version, "resources": resources}


def _versions_by_group() -> dict[str, list[str]]:
    groups = defaultdict(list)
    for api_version in _resources():
        groups[api_version.rpartition("/")[0]].append(api_version)
    return {group: sorted(versions) for group, versions in groups.items()}


@cache
def _documents() -> dict[str, Json]:
    """By path."""
    groups = {name: _group(name, versions) for name, versions in _versions_by_group().items() if name}
    schemas = {f"/openapi/v3{path_of(api_version)}": _openapi(api_version) for api_version in _resources()}
    index = {path.removeprefix("/openapi/v3/"): {"serverRelativeURL": path} for path in schemas}
    documents: dict[str, Json] = {
        "/version": _VERSION,
        "/api": {"kind": "APIVersions", "versions": ["v1"], "serverAddressByClientCIDRs": []},
        "/apis": {"kind": "APIGroupList", "apiVersion": "v1", "groups": list(groups.values())},
        "/openapi/v3": {"paths": index},
        **{f"/apis/{name}": {"kind": "APIGroup", "apiVersion": "v1"} | group for name, group in groups.items()},
        **{path_of(api_version): _resource_list(api_version) for api_version in _resources()},
    }
    return {"": {"paths": sorted(documents)}} | documents | schemas


def _group(name: str, api_versions: list[str]) -> Json:
    versions = [{"groupVersion": one, "version": one.rpartition("/")[2]} for one in api_versions]
    return {"name": name, "versions": versions, "preferredVersion": versions[0]}


@cache
def _aggregated(path: str) -> bytes:
    """All groups in one answer, which spares a request for each."""
    items = [
        {"metadata": {"name": group}, "versions": list(map(_aggregated_version, versions))}
        for group, versions in _versions_by_group().items()
        if bool(group) == (path == "/apis")
    ]
    return orjson.dumps({"kind": _AGGREGATED[0], "apiVersion": _AGGREGATED[1], "metadata": {}, "items": items})


def _aggregated_version(api_version: str) -> Json:
    scale = {"subresource": "scale", "responseKind": SCALE, "verbs": ["get"]}
    resources = [
        {
            "resource": one["name"],
            "responseKind": _type(api_version, one["kind"]),
            "scope": "Namespaced" if one["namespaced"] else "Cluster",
            "singularResource": one["singularName"],
            "subresources": [scale] if one["name"] in _scaled(api_version) else [],
            **{key: one[key] for key in ("verbs", "shortNames", "categories") if key in one},
        }
        for one in _resources()[api_version]
    ]
    return {"version": api_version.rpartition("/")[2], "resources": resources, "freshness": "Current"}


def _openapi(api_version: str) -> Json:
    """It says that the server validates fields. Otherwise `kubectl apply` would stop before it is told Forbidden."""
    paths, schemas = {}, {}
    for one in _resources()[api_version]:
        own_type = _type(api_version, one["kind"])
        patch = {
            "x-kubernetes-group-version-kind": own_type,
            "parameters": [{"name": "fieldValidation", "in": "query"}],
        }
        paths[f"{path_of(api_version)}/{one['name']}"] = {"patch": patch}
        schema = {"type": "object", "description": _NO_SCHEMA, "x-kubernetes-group-version-kind": [own_type]}
        schemas[one["kind"]] = schema
    info = {"title": "Kubernetes", "version": _VERSION["gitVersion"]}
    return {"openapi": "3.0.0", "info": info, "paths": paths, "components": {"schemas": schemas}}


def _type(api_version: str, kind: str) -> Json:
    group, _, version = api_version.rpartition("/")
    return {"group": group, "version": version, "kind": kind}

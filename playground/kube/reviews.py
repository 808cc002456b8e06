"""What a client is told when it asks who it is and what it may do, as `kubectl auth` and k9s do."""

from collections.abc import Callable
from typing import Any

import orjson

from playground.kube.protocol import Answer, Json, Request, StatusError

USER = "viewer"
READING = ["get", "list", "watch"]
_PROTOBUF = b"k8s\0"
_LENGTH_DELIMITED = 2
_LONGEST_VARINT = 10
# The fields of a SelfSubjectAccessReview's spec, in the order of their numbers.
_ATTRIBUTES = {
    "resourceAttributes": ("namespace", "verb", "group", "version", "resource", "subresource", "name"),
    "nonResourceAttributes": ("path", "verb"),
}


def _access(request: Request) -> Json:
    try:
        spec = _spec_in_protobuf(request.body) if request.body.startswith(_PROTOBUF) else _spec(request.body)
        verb = (spec.get("resourceAttributes") or spec["nonResourceAttributes"]).get("verb")
    except (ValueError, LookupError, TypeError, AttributeError):
        raise StatusError(400, "the body is not a SelfSubjectAccessReview") from None
    refusal = {} if verb in READING else {"reason": "this cluster is a simulated run, and is read-only"}
    return {"spec": spec, "status": {"allowed": not refusal, **refusal}}


def _rules(_: Request) -> Json:
    rules = {
        "resourceRules": [{"verbs": READING, "apiGroups": ["*"], "resources": ["*"]}],
        "nonResourceRules": [{"verbs": ["get"], "nonResourceURLs": ["*"]}],
    }
    return {"spec": {}, "status": rules | {"incomplete": False}}


def _user(_: Request) -> Json:
    return {"status": {"userInfo": {"username": USER, "groups": ["system:authenticated"]}}}


# By API version and kind.
REVIEWS: dict[tuple[str, str], Callable[[Request], Json]] = {
    ("authorization.k8s.io/v1", "SelfSubjectAccessReview"): _access,
    ("authorization.k8s.io/v1", "SelfSubjectRulesReview"): _rules,
    ("authentication.k8s.io/v1", "SelfSubjectReview"): _user,
}


def review(request: Request) -> Answer | None:
    """None if that is not what the request is for."""
    for (api_version, kind), decide in REVIEWS.items():
        if request.method == "POST" and request.path == f"/apis/{api_version}/{kind.lower()}s":
            return Answer(
                orjson.dumps({"kind": kind, "apiVersion": api_version, "metadata": {}} | decide(request)), 201
            )
    return None


def _spec(body: bytes) -> Any:
    return orjson.loads(body)["spec"]


def _spec_in_protobuf(body: bytes) -> Json:
    """client-go sends Kubernetes' own kinds so, whatever the server takes. It is an envelope, a review, its spec."""
    spec = _fields(_fields(_fields(body.removeprefix(_PROTOBUF))[2])[2])
    return {
        key: {names[number - 1]: text.decode() for number, text in _fields(spec[place]).items() if number <= len(names)}
        for place, (key, names) in enumerate(_ATTRIBUTES.items(), 1)
        if place in spec
    }


def _fields(message: bytes) -> dict[int, bytes]:
    """Its strings and messages, by number. A review has nothing else but whole numbers."""
    fields, place = {}, 0
    while place < len(message):
        tag, place = _varint(message, place)
        length, place = _varint(message, place)
        if tag & 7 == _LENGTH_DELIMITED:
            fields[tag >> 3] = message[place : place + length]
            place += length
    return fields


def _varint(message: bytes, start: int) -> tuple[int, int]:
    value = 0
    for count, byte in enumerate(message[start : start + _LONGEST_VARINT]):
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, start + count + 1
    raise ValueError("the message is cut short")

"""JSON schemas of the engine's typed results: for OpenAPI, and as a script for the frontend's types."""

import json
import re
from typing import Any

import msgspec

from playground.texts.planning import Knobs
from scheduler_core.analysis.accuracy.results import Accuracy
from scheduler_core.analysis.findings import FindingsJson
from scheduler_core.analysis.messages import MessageAnswerJson
from scheduler_core.analysis.planning.request import PlanRequest
from scheduler_core.analysis.planning.results import Plan
from scheduler_core.analysis.traps.checking import TrapCheckJson
from scheduler_core.analysis.upgrade.results import Upgrade
from scheduler_core.analysis.why.answers import ExplanationJson
from scheduler_core.history.figures import JobFiguresJson
from scheduler_core.history.overview import EvictionJson
from scheduler_core.model.changes import ChangeJson
from scheduler_core.model.codes import Evicted

Schema = dict[str, Any]

_COMPONENTS = "#/components/schemas/"
_NULL = {"type": "null"}
_PUBLISHED_AS = {"ExplanationJson": "Why"}
_OF_PLANS = (Accuracy, Knobs, PlanRequest, Plan)


def reference(shape: type) -> Schema:
    return {"$ref": _COMPONENTS + _name(shape.__name__)}


def add_to_openapi(result: Schema, **_: Any) -> Schema:
    """A postprocessing hook of drf-spectacular's."""
    result["components"]["schemas"] |= _as_openapi_3_0(
        _schemas(FindingsJson, ExplanationJson, MessageAnswerJson, Upgrade, TrapCheckJson, *_OF_PLANS)
    )
    return result


def for_the_frontend() -> Schema:
    schemas = _schemas(
        FindingsJson,
        ExplanationJson,
        MessageAnswerJson,
        Upgrade,
        ChangeJson,
        EvictionJson,
        Evicted,
        JobFiguresJson,
        *_OF_PLANS,
    )
    closed = {name: schema | {"additionalProperties": False} for name, schema in schemas.items()}
    any_of = [{"$ref": _COMPONENTS + name} for name in closed]
    return {"title": "Contract", "anyOf": any_of, "components": {"schemas": closed}}


def _name(class_name: str) -> str:
    return _PUBLISHED_AS.get(class_name) or class_name.removesuffix("Json")


def _schemas(*shapes: type) -> dict[str, Schema]:
    _, schemas = msgspec.json.schema_components(shapes, ref_template=_COMPONENTS + "{name}")
    renamed: dict[str, Schema] = json.loads(re.sub(r"\w+Json\b", lambda name: _name(name[0]), json.dumps(schemas)))
    return dict(sorted(renamed.items()))


def _as_openapi_3_0(schema: Any) -> Any:
    """It has `nullable` in place of a type for null, wants a type beside an enum, and marks a bound as exclusive."""
    if not isinstance(schema, dict):
        return schema
    if _NULL in schema.get("anyOf", ()):
        [other] = [one for one in schema["anyOf"] if one != _NULL]
        return ({"allOf": [other]} if "$ref" in other else _as_openapi_3_0(other)) | {"nullable": True}
    if "exclusiveMinimum" in schema:
        return schema | {"minimum": schema["exclusiveMinimum"], "exclusiveMinimum": True}
    if "enum" in schema:
        return {"type": "string"} | schema
    return {key: _as_openapi_3_0(value) for key, value in schema.items()}


if __name__ == "__main__":
    print(json.dumps(for_the_frontend()))

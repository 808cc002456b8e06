"""What the OpenAPI schema promises, a line to a promise. `python -m tests.surface.api_promises` records today's."""

from pathlib import Path

from playground.project import set_up

RECORD = Path(__file__).with_name("released-api.txt")
_REQUIRED = " is required"


def shape_promises(schema, shape, where, sent):
    """For a body that the client sends, a narrower type is a loss; for an answer, a wider one is."""
    shape = shape | shape.get("allOf", [{}])[0]
    named = shape.get("$ref", "").split("/")[-1]
    if named:
        yield f"{where}: {schema['components']['schemas'][named].get('type', 'any')}"
        # An answer's shape is recorded once, under its name, and not again wherever it is used.
        shape = shape | (schema["components"]["schemas"][named] if sent else {"type": named})
    yield f"{where}: {shape.get('type', 'any')}"
    yield from (f"{where} may be {choice}" for choice in shape.get("enum", ()) if sent)
    if bool(shape.get("nullable")) == sent:
        yield f"{where} {'may be' if sent else 'is never'} null"
    if "items" in shape:
        yield from shape_promises(schema, shape["items"], f"{where}[]", sent)
    for name, inner in shape.get("properties", {}).items():
        yield from shape_promises(schema, inner, f"{where}.{name}", sent)
        if name in shape.get("required", ()):
            yield f"{where}.{name}{_REQUIRED if sent else ' is always there'}"


def promises(schema):
    lines = set()
    for name, component in schema["components"]["schemas"].items():
        if not name.endswith("Request"):
            lines.update(shape_promises(schema, component, name, sent=False))
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            lines.add(route)
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query":
                    lines.update(shape_promises(schema, parameter["schema"], f"{route} ?{parameter['name']}", True))
                    lines.update([f"{route} ?{parameter['name']}{_REQUIRED}"] * parameter.get("required", False))
            for media, content in operation.get("requestBody", {}).get("content", {}).items():
                lines.update(shape_promises(schema, content["schema"], f"{route} takes {media}", sent=True))
            for status, response in operation["responses"].items():
                for media, content in response.get("content", {"nothing": {}}).items() if status < "300" else ():
                    shape = content.get("schema", {})
                    name = shape.get("items", shape).get("$ref", "").split("/")[-1]
                    lines.add(" ".join(filter(None, [route, "gives", status, media, shape.get("type"), name])))
    return lines


def losses(released, current):
    """What is no longer promised, and what is newly demanded of a request that used to do."""
    lost = {line for line in released - current if not line.endswith(_REQUIRED)}
    demands = {line for line in current - released if line.endswith(_REQUIRED)}
    known = released | {line.rpartition(":")[0] for line in released}
    return sorted(lost | {line for line in demands if max(line.rpartition(" ?")[0], line.rpartition(".")[0]) in known})


def current_schema():
    from drf_spectacular.generators import SchemaGenerator

    return SchemaGenerator().get_schema(public=True)


if __name__ == "__main__":
    set_up()
    released = set(RECORD.read_text().splitlines()) if RECORD.exists() else set()
    RECORD.write_text("".join(f"{line}\n" for line in sorted(released | promises(current_schema()))))

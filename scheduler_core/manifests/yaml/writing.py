"""JSON values as YAML that kubectl reads back the same."""

from collections.abc import Iterable, Sequence
from typing import Any

import orjson
import yaml

from scheduler_core.manifests.yaml.values import plain_value

_MOST_READ_BY_PEOPLE = 500
_UNWRAPPED = 1 << 30


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        blocks = (
            "\n" in text
            and text == text.strip() + "\n" * text.endswith("\n")
            and text != "\n"
            and not self.default_flow_style
        )
        awkward = not text.isprintable() or plain_value(text) != text
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if blocks else '"' if awkward else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump_yaml(value: Any, compact: bool = False) -> str:
    """In block style, keys in their order. `compact` puts each innermost mapping or list on one line."""
    return _dump(value, None if compact else False)


def dump_documents(values: Iterable[Any], compact: bool = False) -> str:
    return "---\n".join(dump_yaml(value, compact) for value in values)


def dump_scenario(documents: Sequence[Any]) -> str:
    """In a long one, each document after the first is a line of JSON, which is far quicker to write and read."""
    if len(documents) <= _MOST_READ_BY_PEOPLE:
        return dump_documents(documents, compact=True)
    lines = (f"---\n{orjson.dumps(document).decode()}\n" for document in documents[1:])
    return dump_yaml(documents[0]) + "".join(lines)


def dump_inline(value: Any) -> str:
    """On one line, and safe inside brackets."""
    return _dump([value], True)[1:-2]


def _dump(value: Any, flow: bool | None) -> str:
    return yaml.dump(
        value, Dumper=_Dumper, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=_UNWRAPPED
    )

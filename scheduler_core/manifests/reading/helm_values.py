"""Where the Volcano chart's values stand in one document: alone, under a subchart's key, or inside an object."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.schema.unsimulated import HELM_CONF, HELM_VALUES, helm_key
from scheduler_core.manifests.yaml.documents import Document, parse_value
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import InputError, Origin

CHART = "volcano"
HELM_RELEASE, APPLICATION = ("helm.toolkit.fluxcd.io", "HelmRelease"), ("argoproj.io", "Application")
_SECTION = re.compile(r"\b(?:basic|custom)\b")
_DEEPEST_SUBCHART = 3


class Setting(NamedTuple):
    """One of the values that bear on scheduling."""

    document: Document
    path: Path  # it may go on into YAML that a text holds
    value: Any

    @property
    def text(self) -> str:
        """Empty where the chart's default holds."""
        if isinstance(self.value, bool):
            return str(self.value).lower()
        if isinstance(self.value, int | float):
            return self.document.spelling(self.path, self.value)
        return self.value.strip() if isinstance(self.value, str) else ""

    def locate(self) -> Origin:
        return self.document.locate(self.path)


Values = dict[str, Setting]  # by a key such as custom.scheduler_name


class Layer(NamedTuple):
    """One source of a release's values. A later one overrides an earlier."""

    values: Values
    others: Any = None  # under a subchart's key: what stands beside Volcano's values


def is_helm_values(value: Any) -> bool:
    if not isinstance(value, dict) or "kind" in value:
        return False
    is_own = isinstance(value.get("basic"), dict) or isinstance(value.get("custom"), dict)
    return is_own or isinstance(value.get(CHART, 0), dict | None) or chart_path(value) is not None


def is_chart_file(value: Any) -> bool:
    """A Chart.yaml."""
    return dig(value, "apiVersion") in ("v1", "v2") and "kind" not in value and {"name", "version"} <= value.keys()


def chart_path(value: Any, depth: int = 0) -> tuple[str, ...] | None:
    """The subchart keys that lead to values of Volcano's; none where they are at the top."""
    if not isinstance(value, dict) or depth > _DEEPEST_SUBCHART:
        return None
    if any(isinstance(value.get(name), dict) and value[name].keys() & keys for name, keys in HELM_VALUES.items()):
        return ()
    below = ((key, chart_path(item, depth + 1)) for key, item in value.items())
    return next(((key, *path) for key, path in below if path is not None), None)


def values_in_text(text: Any) -> Any:
    """What a text holds, if that is values of Volcano's."""
    try:
        value = parse_value(text) if isinstance(text, str) and _SECTION.search(text) else None
    except InputError:
        return None
    return None if chart_path(value) is None else value


def layer_at(document: Document, base: Path, value: Any) -> Layer:
    """`value` is a mapping, or YAML in a text. Raises InputError."""
    value = parse_value(value) if isinstance(value, str) else value
    keys = chart_path(value) or ()
    own = dig(value, *keys)
    values = {
        f"{section}.{key}": Setting(document, (*base, *keys, section, key), item)
        for section, known in HELM_VALUES.items()
        if isinstance(given := dig(own, section), dict)
        for key, item in given.items()
        if key in known
    }
    return Layer(values, _beside(value, keys) if keys else None)


def parameters_at(document: Document, base: Path, parameters: Any) -> Layer:
    """Argo CD's, which Helm gets with --set."""
    return Layer(
        {
            key: Setting(document, (*base, index, "value"), None if one.get("value") == "null" else one.get("value"))
            for index, one in enumerate(as_list(parameters))
            if (key := helm_key(dig(one, "name")))
        }
    )


def argo_sources(body: Any) -> list[tuple[Path, Any]]:
    several: list[tuple[Path, Any]] = [
        (("spec", "sources", index), one) for index, one in enumerate(as_list(dig(body, "spec", "sources")))
    ]
    return several or [(("spec", "source"), dig(body, "spec", "source"))]


def argo_inline_key(source: Any) -> str:
    """Argo CD passes only one of the two to Helm."""
    return "values" if dig(source, "helm", "valuesObject") is None else "valuesObject"


def written_configurations(document: Document, base: Path, body: Any) -> Iterator[Setting]:
    """Each scheduler_config_override in one object, whether or not another source overrides it."""
    for layer in _own_layers(document, base, body):
        if (setting := layer.values.get(HELM_CONF)) and isinstance(setting.value, str) and setting.text:
            yield setting


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _own_layers(document: Document, base: Path, body: Any) -> Iterator[Layer]:
    kind = dig(body, "kind")
    if is_helm_values(body):
        yield layer_at(document, base, body)
    elif kind == HELM_RELEASE[1] and isinstance(values := dig(body, "spec", "values"), dict):
        yield layer_at(document, (*base, "spec", "values"), values)
    elif kind == "ConfigMap" and isinstance(body.get("data"), dict):
        for key, text in body["data"].items():
            yield layer_at(document, (*base, "data", key), values_in_text(text))
    elif kind == APPLICATION[1]:
        for path, source in argo_sources(body):
            inline = dig(source, "helm", key := argo_inline_key(source))
            yield layer_at(
                document, (*base, *path, "helm", key), inline if isinstance(inline, dict) else values_in_text(inline)
            )
            yield parameters_at(document, (*base, *path, "helm", "parameters"), dig(source, "helm", "parameters"))


def _beside(value: Any, keys: tuple[str, ...]) -> Any:
    """Of the subchart's own, only the switch that a parent chart may ask."""
    if not keys:
        return {"enabled": False} if dig(value, "enabled") is False else {}
    inner = _beside(value[keys[0]], keys[1:])
    return {key: item for key, item in value.items() if key != keys[0]} | ({keys[0]: inner} if inner else {})

"""What is kept of the documents that install a Helm chart: which chart, and where its values come from.

No address is kept, as one may hold a password.
"""

import re
from typing import Any

from scheduler_core.manifests.reading.helm_values import APPLICATION, HELM_RELEASE
from scheduler_core.manifests.schema.common import words
from scheduler_core.manifests.schema.fields import Field, ListOf, Struct, Text
from scheduler_core.manifests.schema.unsimulated import HELM_CONF, IDENTITY, helm_key
from scheduler_core.model.objects import dig
from scheduler_core.sharing.shapes import CONFIGURATION, TOP_KEYS, UNKNOWN, Chosen, Embedded

_PLAIN = re.compile(r"[\w$./*^~<>=+ -]*")  # a path, a version or a range of them
_NOTHING = Struct({})
VALUES_TEXT = Embedded(UNKNOWN)


def helm_value(key: str) -> Field:
    return Embedded(CONFIGURATION) if key == HELM_CONF else TOP_KEYS if key.endswith("_config_override") else Text()


def _kept(**fields: Field) -> Struct:
    """Unlike in a simulated kind, a key that is nearly one of these is not kept."""
    return Struct({}, kept=fields)


def _parameter(parameter: Any) -> Field:
    key = helm_key(dig(parameter, "name"))
    return _kept(name=Text(), value=helm_value(key)) if key else _NOTHING


_NAME = Chosen(lambda value: Text() if _PLAIN.fullmatch(str(value)) else _NOTHING)
_PARAMETERS = ListOf(Chosen(_parameter))
_ARGO_SOURCE = _kept(
    chart=_NAME,
    path=_NAME,
    targetRevision=_NAME,
    helm=_kept(
        valueFiles=ListOf(_NAME),
        values=VALUES_TEXT,
        valuesObject=UNKNOWN,
        parameters=_PARAMETERS,
        fileParameters=_PARAMETERS,
    ),
)
_SPECS = {
    APPLICATION: _kept(source=_ARGO_SOURCE, sources=ListOf(_ARGO_SOURCE)),
    HELM_RELEASE: _kept(
        chart=_kept(spec=_kept(chart=_NAME, version=_NAME)),
        chartRef=_kept(**words("kind name namespace")),
        values=UNKNOWN,
        valuesFrom=ListOf(_kept(**words("kind name valuesKey targetPath"))),
    ),
    ("source.toolkit.fluxcd.io", "OCIRepository"): _kept(ref=_kept(tag=_NAME)),
    ("source.toolkit.fluxcd.io", "HelmChart"): _kept(version=_NAME),
}
CHART_KINDS = {kind: _kept(**IDENTITY, spec=spec) for kind, spec in _SPECS.items()}
CHART_FILE = _kept(apiVersion=Text(), dependencies=ListOf(_kept(name=_NAME, version=_NAME)))

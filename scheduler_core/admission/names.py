"""The API server's rules for the names of objects and namespaces."""

import re
from collections.abc import Iterator

from scheduler_core.admission.refusals import invalid, reject
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.reasons import Reason

LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
SUBDOMAIN = rf"{LABEL}(\.{LABEL})*"
_FORMS = {"label": (re.compile(LABEL), 63, " or '-'"), "subdomain": (re.compile(SUBDOMAIN), 253, ", '-' or '.'")}


def check_name(kind: str, namespace: str, name: str) -> None:
    """Raises Refused."""
    faults = list(_faults("metadata.name", name, "label" if kind == "namespace" else "subdomain"))
    faults += _faults("metadata.namespace", namespace, "label") if namespace else ()
    reject(f"{KINDS[kind].api_kind}.{KINDS[kind].group}".removesuffix("."), name, faults)


def _faults(field: str, name: str, form: str) -> Iterator[Reason]:
    pattern, longest, signs = _FORMS[form]
    lead = f'{field}: Invalid value: "{name}":'
    if len(name) > longest:
        yield invalid(field, f"{lead} must be no more than {longest} characters")
    elif not pattern.fullmatch(name):
        rule = f"a lowercase RFC 1123 {form} must consist of lower case alphanumeric characters{signs}"
        yield invalid(field, f"{lead} {rule}, and must start and end with an alphanumeric character")

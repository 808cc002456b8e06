"""What keeps a hand-written object from being decoded, beyond the types of its fields: its API version, and its CRD."""

from collections.abc import Iterator
from dataclasses import replace

from scheduler_core.manifests.kinds import KINDS, Kind
from scheduler_core.manifests.scenario import REFUSAL_MARK, Flaw, Path
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.checker import Checker, dotted
from scheduler_core.manifests.schema.common import METADATA
from scheduler_core.manifests.schema.fields import Field, ListOf, Mapped, Struct
from scheduler_core.manifests.schema.operators import SCHEMAS as OPERATORS
from scheduler_core.manifests.schema.releases import paths_of
from scheduler_core.model.objects import Body, dig

UNWATCHED_NAMESPACES = ("kube-system", "volcano-system")  # Volcano's webhooks are not called there

# Below the top of an object, Volcano's CRDs have only a part of the metadata.
_IN_TEMPLATES = ("name", "namespace", "labels", "annotations", "finalizers")
_OF_TASKS = "tasks[].template.metadata"
_TEMPLATE_METADATA = {
    "vcjob": [f"spec.{_OF_TASKS}"],
    "jobtemplate": [f"spec.{_OF_TASKS}"],
    "jobflow": [f"spec.flows[].patch.jobSpec.{_OF_TASKS}"],
    "cronvcjob": ["spec.jobTemplate.metadata", f"spec.jobTemplate.spec.{_OF_TASKS}"],
}


def version_flaws(kind: Kind, body: Body) -> Iterator[Flaw]:
    """An operator's versions depend on its release, which the input does not tell."""
    written = body["apiVersion"]
    if kind.name == "job" and dig(body, "spec", "tasks") and not dig(body, "spec", "template"):
        meant = KINDS["vcjob"].api_version
        yield Flaw(("apiVersion",), "spec.tasks belongs to Volcano's Job", f"Write {meant}.", meant)
    elif written != kind.api_version and kind.name not in OPERATORS:
        message = f'no matches for kind "{kind.api_kind}" in version "{written}"'
        yield Flaw(("apiVersion",), message, f"Write {kind.api_version}.", kind.api_version)


def template_metadata_flaws(kind: Kind, body: Body) -> Iterator[Flaw]:
    """Of a body that has not been checked, since even `creationTimestamp: null` is refused there."""
    for pattern in _TEMPLATE_METADATA.get(kind.name, ()):
        for path in paths_of(body, pattern):
            metadata = dig(body, *path)
            for key in metadata if type(metadata) is dict else ():
                if key not in _IN_TEMPLATES and (key in METADATA.fields or key in METADATA.unread):
                    yield Flaw((*path, key), f'unknown field "{dotted((*path, key))}"', "Remove it.", is_unknown=True)


def field_flaws(kind: Kind, body: Body, checker: Checker) -> Iterator[Flaw]:
    """Of a body that has been checked."""
    for flaw in checker.flaws:
        yield flaw if flaw.correction or not flaw.is_unknown else _with_home(SCHEMAS[kind.name], flaw)
    if kind.group.endswith(".volcano.sh"):
        rewritten = kind.name == "vcjob" and _webhook_rewrites_tasks(body)
        yield from (flaw for flaw in checker.schema_flaws if not rewritten or flaw.path[:2] != ("spec", "tasks"))
    elif kind.name in OPERATORS:
        yield from (flaw for flaw in checker.schema_flaws if flaw.meant is not None)  # each requires other fields


def _webhook_rewrites_tasks(job: Body) -> bool:
    """To fill in a default it replaces them all, in Go's spelling, before the CRD's schema sees them."""
    tasks = dig(job, "spec", "tasks") or ()
    return dig(job, "metadata", "namespace") not in UNWATCHED_NAMESPACES and any(
        not task.get("name")
        or not task.get("maxRetry")
        or "minAvailable" not in task
        or (dig(task, "template", "spec", "hostNetwork") and "dnsPolicy" not in task["template"]["spec"])
        for task in tasks
    )


def _with_home(schema: Field, flaw: Flaw) -> Flaw:
    """Names the nearest place that has a field of that name, as a slip of indentation leaves it near."""
    *holder, key = flaw.path
    here = [0 if isinstance(step, int) else step for step in holder]

    def distance(home: Path) -> int:
        shared = next((depth for depth, (a, b) in enumerate(zip(home, here, strict=False)) if a != b), None)
        return abs(len(home) - len(here)) if shared is None else len(home) + len(here) - 2 * shared

    if key == REFUSAL_MARK:
        return replace(flaw, correction="It stands for a slip in the file that this one was made from.")
    home = min(_homes(schema, str(key), ()), key=distance, default=None)
    if home is None:
        return replace(flaw, correction="Check its spelling and indentation.")
    return replace(flaw, correction=f"It belongs under {dotted(home).replace('[0]', '[]') or 'no other field'}.")


def _homes(field: Field, key: str, path: Path) -> Iterator[Path]:
    if isinstance(field, Struct):
        if key in field.fields or key in field.unread:
            yield path
        for name, inner in field.fields.items():
            yield from _homes(inner, key, (*path, name))
    elif isinstance(field, ListOf):
        yield from _homes(field.item, key, (*path, 0))
    elif isinstance(field, Mapped):
        yield from _homes(field.entry, key, (*path, "*"))

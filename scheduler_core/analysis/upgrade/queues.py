"""Edits of the queues' amounts: to pass admission, and to state proportion's shares for capacity."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from scheduler_core.admission.queue_tree import ROOT
from scheduler_core.analysis.fixes.drafts import ClusterDraft
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.manifests.scenario import Path
from scheduler_core.model.objects import Body, Queue
from scheduler_core.model.resources import Resources, add_resources, format_quantity, is_bytes, natural, scale
from scheduler_core.scheduler.plugins.queues.weighted_shares import Claim, divide

_NEARLY = 0.8
_PATHS: dict[str, Path] = {
    "capability": ("spec", "capability"),
    "guarantee": ("spec", "guarantee", "resource"),
    "deserved": ("spec", "deserved"),
}


@dataclass(eq=False)
class _Branch:
    """A queue as written, with the amounts that it is to have."""

    queue: Queue
    amounts: dict[str, Resources]
    children: list["_Branch"] = field(default_factory=list)

    def walk(self) -> Iterator["_Branch"]:
        yield self
        for child in self.children:
            yield from child.walk()


def mend_amounts(side: Side, refused: set[str], draft: ClusterDraft) -> None:
    """In each tree with a refused queue. No capability is raised."""
    trees = [top for top in _trees(side) if any(branch.queue.ref in refused for branch in top.walk())]
    _write(trees, draft)


def resources_to_share(side: Side) -> list[list[str]]:
    """The scarcest, or else all. A roomy resource in `deserved` may let a queue reclaim past its share."""
    total, asked = side.at_start.scheduler.ledger.nodes.total, Counter[str]()
    for pod in side.at_end.state.records["pod"].values():
        asked.update(pod.data["request"])
    wanted = {"cpu", "memory", *asked, *(name for name in total if "/" in name)} - {"pods"}
    load = {name: asked[name] / natural(name, n) for name, n in total.items() if n and name in wanted}
    scarce = [name for name, part in load.items() if part >= _NEARLY * max(load.values())]
    return [scarce] if len(scarce) == len(load) else [scarce, list(load)]


def move_to_capacity(side: Side, resources: Sequence[str], draft: ClusterDraft) -> None:
    """Each queue without children deserves what proportion would give it if all of them asked for everything."""
    trees, total = _trees(side), {name: side.at_start.scheduler.ledger.nodes.total[name] for name in resources}
    for top in trees:
        _reconcile(top, {})
    branches = [branch for top in trees for branch in top.walk()]
    leaves = [branch for branch in branches if not branch.children]
    guaranteed: Resources = {}
    for leaf in leaves:
        add_resources(guaranteed, leaf.queue.guarantee)
    claims = {leaf: _claim(leaf, total, guaranteed) for leaf in leaves}
    divide(total, list(claims.values()))
    for branch in branches:
        shares = claims[branch].deserved if branch in claims else {}
        branch.amounts["deserved"] = {name: _rounded_down(name, amount) for name, amount in shares.items()}
    _write(trees, draft)
    draft.configure(_with_capacity)


def _trees(side: Side) -> list[_Branch]:
    """Without the root queue, whose amounts are the cluster's, and without a default queue that nobody uses."""
    written = (side.at_end.manifest(manifest.ref) for manifest in side.scenario.manifests if manifest.kind == "queue")
    queues = {one.name: Queue(one.name, one.body, 0) for one in written if one and one.name != ROOT}
    default = queues.pop("default", None) or side.at_start.cluster.queues.get("default")
    has_jobs = any(fate["queue"] == "default" for fate in side.summaries[False][0]["jobs"].values())
    is_set_up = default and (default.weight > 1 or any(getattr(default, key) for key in _PATHS))
    if default and (has_jobs or is_set_up or any(queue.parent == "default" for queue in queues.values())):
        queues["default"] = default
    branches = {name: _Branch(one, {key: dict(getattr(one, key)) for key in _PATHS}) for name, one in queues.items()}
    for branch in branches.values():
        if parent := branches.get(branch.queue.parent):
            parent.children.append(branch)
    return [branch for branch in branches.values() if branch.queue.parent not in branches]


def _reconcile(branch: _Branch, above: Mapping[str, int]) -> None:
    """Brings about guarantee <= deserved <= capability, with a parent's amounts covering its children's."""
    capability, guarantee, deserved = (branch.amounts[key] for key in _PATHS)
    capability |= {name: most for name, most in above.items() if capability.get(name, 0) > most}
    guarantee |= {name: most for name, most in capability.items() if 0 < most < guarantee.get(name, 0)}
    below: dict[str, Resources] = {"guarantee": {}, "deserved": {}}
    for child in branch.children:
        _reconcile(child, {**above, **{name: most for name, most in capability.items() if most}})
        for key, total in below.items():
            add_resources(total, child.amounts[key])
    for amounts, least in ((guarantee, below["guarantee"]), (deserved, below["deserved"]), (deserved, guarantee)):
        amounts |= {name: amount for name, amount in least.items() if amounts.get(name, -1) < amount}
    deserved |= {name: most for name, most in capability.items() if deserved.get(name, 0) > most}


def _write(trees: Sequence[_Branch], draft: ClusterDraft) -> None:
    for top in trees:
        _reconcile(top, {})
    edits = {branch.queue.ref: dict(_fields(branch)) for top in trees for branch in top.walk()}
    draft.set_all({ref: fields for ref, fields in edits.items() if fields})


def _fields(branch: _Branch) -> Iterator[tuple[Path, str | None]]:
    for key, path in _PATHS.items():
        was, now = getattr(branch.queue, key), branch.amounts[key]
        for name in was | now:
            if was.get(name) != now.get(name):
                yield (*path, name), format_quantity(name, natural(name, now[name])) if name in now else None


def _claim(leaf: _Branch, total: Mapping[str, float], guaranteed: Resources) -> Claim:
    own = leaf.queue.guarantee
    stated = {name: n for name, n in leaf.amounts["capability"].items() if n or name not in ("cpu", "memory")}
    left = {name: max(amount - guaranteed.get(name, 0), 0) + own.get(name, 0) for name, amount in total.items()}
    return Claim(leaf.queue.weight, total, {name: min(n, stated.get(name, n)) for name, n in left.items()}, own)


def _rounded_down(resource: str, amount: float) -> int:
    """To whole devices; and to whole CPUs and GiB where that loses little."""
    coarse, fine = (2**30, 2**20) if is_bytes(resource) else (scale(resource), 1)
    unit = fine if amount < 10 * coarse and (resource == "cpu" or is_bytes(resource)) else coarse
    return math.floor(round(amount / unit, 6)) * unit


def _with_capacity(conf: Body) -> Body:
    def plugins(tier: Body) -> list[Body]:
        kept = [entry for entry in tier.get("plugins") or [] if entry.get("name") != "capacity"]
        return [entry | {"name": "capacity"} if entry.get("name") == "proportion" else entry for entry in kept]

    return conf | {"tiers": [tier | {"plugins": plugins(tier)} for tier in conf["tiers"]]}

"""A pool's size. The pool is the copies of one Node, or the nodes with some labels."""

import json
import re
from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from scheduler_core.analysis.fixes.node_copies import HOSTNAME
from scheduler_core.analysis.metrics import gpus_in
from scheduler_core.analysis.planning.knob import Knob, change_objects, comment
from scheduler_core.analysis.planning.nodes import Model, Surroundings, forget, in_good_order, vacate, welcome
from scheduler_core.analysis.planning.request import MOST_VALUES, PoolKnob, bad_request
from scheduler_core.analysis.planning.versions import Versions, versions_of
from scheduler_core.manifests.editing.editor import Editor
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, Node, dig, merge_patch
from scheduler_core.model.pools import COUNT, MAX_COUNT, MIN_COUNT, pool_bounds
from scheduler_core.model.resources import natural_resources
from scheduler_core.model.selector_text import parse_selector
from scheduler_core.model.selectors import matches_labels
from scheduler_core.sharing.bodies import without_unread
from scheduler_core.wording.phrases import counted, listed

_NOT_FOR_KUBECTL = "This describes them to the playground; do not give it to kubectl."
_READ_ANYWAY = re.compile(r"volcano\.sh/|^topology\.|zone$")  # labels that plugins and volumes go by
_FEW_NODES = 16  # among more, a label that only one has is no pool
_GROWTH, _LEAST_GROWTH = 2, 16  # how far a pool may grow where the request does not say: so many times its size


class Pool(Knob):
    kind = "pool"
    nodes: frozenset[str]  # the names of all that it has had

    def __init__(self, asked: PoolKnob, size: int) -> None:
        most = size + max(_GROWTH * size, _LEAST_GROWTH) if asked.most is None else asked.most
        least = size if asked.least is None else asked.least
        sizes = range(least, most + 1, asked.step)
        if not sizes:
            raise bad_request(f"pool {asked.pool}: its least size, {least:,}, is more than its most, {most:,}")
        if len(sizes) > 10 * MOST_VALUES:
            raise bad_request(f"pool {asked.pool}: that is {len(sizes):,} sizes; give a narrower range, or a step")
        self.label, self.size, self.price = asked.pool, size, asked.price
        self.current, self.values = str(size), tuple(map(str, sorted({*sizes, size})))

    def cost(self, value: str) -> float:
        return (int(value) - self.size) * (1 if self.price is None else self.price)

    def has(self, node: str) -> bool:
        return node in self.nodes

    def show(self, value: str) -> str:
        return f"{counted(int(value), 'node')} in {self.label}"

    def describe(self, value: str) -> str:
        more, gpus = int(value) - self.size, sum(map(_gpus, self._differing(int(value))))
        nodes = counted(abs(more), "node") + (f" ({counted(gpus, 'GPU')})" if gpus else "")
        order = f"add {nodes} to" if more > 0 else f"remove {nodes} from"
        return f"{order} {self.label}, which makes {int(value):,}"

    @abstractmethod
    def yaml(self, value: str) -> list[str]:
        """The change, a text for each document."""

    @abstractmethod
    def _differing(self, size: int) -> Iterable[Body]:
        """The nodes that are added or removed."""


class CountedPool(Pool):
    """An autoscaled one's size is its greatest."""

    def __init__(self, asked: PoolKnob, documents: Sequence[Manifest], surroundings: Surroundings) -> None:
        self._name, self._body = documents[-1].name, without_unread(documents[-1].body, "node")
        self._is_autoscaled = pool_bounds(_annotations(self._body)) is not None
        sizes = [_size(document.body) for document in documents]
        super().__init__(asked, sizes[-1])
        self.is_steady, self._most = len(set(sizes)) == 1, max(sizes)
        names = self._names(0, self._most)
        self.nodes = frozenset(names)
        self._models = [Model(name, self._body, surroundings.hypernodes_of(name)) for name in names]

    def apply(self, editor: Editor, value: str) -> None:
        size, models = int(value), self._models

        def resized(name: str, body: Body) -> Body:
            return _resized(body, size) if name == self._name and COUNT in _annotations(body) else body

        change_objects(editor, "node", COUNT, lambda name, entry: resized(name, entry.body))
        removed = set(self._names(size, self._most))
        forget(editor, removed)
        vacate(editor, removed)
        added = self._names(self._most, size) if models else []
        welcome(editor, {name: models[index % len(models)] for index, name in enumerate(added)})

    def has(self, node: str) -> bool:
        """The autoscaler uses no name twice, so its numbers may pass the pool's size."""
        stem, _, index = node.rpartition("-")
        return stem == self._name and index.isdecimal()

    def describe(self, value: str) -> str:
        if self._is_autoscaled:
            return f"let {self.label} grow to {counted(int(value), 'node')}, in place of {self.size:,}"
        return super().describe(value)

    def yaml(self, value: str) -> list[str]:
        lead = comment(f"{self.show(value)}, in place of {self.size:,}. {_NOT_FOR_KUBECTL}")
        return [lead + dump_yaml(_resized(self._body, int(value)), compact=True)]

    def _differing(self, size: int) -> Iterable[Body]:
        return [self._body] * abs(size - self.size)

    def _names(self, first: int, end: int) -> list[str]:
        return [f"{self._name}-{index}" for index in range(first, end)]


class LabelledPool(Pool):
    """It grows and shrinks in proportion, so that no zone, rack or size of node gains on the others."""

    def __init__(self, asked: PoolKnob, matched: Mapping[str, Versions], scenario: Scenario) -> None:
        nodes = [Node(name, one.last, 0) for name, one in matched.items() if not one.is_gone]
        super().__init__(asked, len(nodes))
        surroundings = Surroundings(scenario)
        self.nodes = frozenset(matched)
        self._gone = {name for name, one in matched.items() if one.is_gone}
        self._late = {node.name: in_good_order(node) for node in nodes if matched[node.name].first.at}
        self.is_steady = not (self._gone or self._late)
        self._copies = _copies_among(scenario, self.nodes)

        own = _own_labels(nodes) | _idle_labels(nodes, scenario)
        own -= {one["key"] for one in parse_selector(asked.pool)["matchExpressions"]}
        kinds: defaultdict[str, list[Model]] = defaultdict(list)
        # The last of each kind go first: those in trouble, and then the emptiest.
        for node in sorted(nodes, key=lambda node: (node.state != "Ready", -surroundings.pods[node.name])):
            document = in_good_order(node, own, surroundings.static.get(node.name))
            model = Model(node.name, document, surroundings.hypernodes_of(node.name))
            kinds[_kind_of(model)].append(model)
        self._members = _in_proportion(kinds.values())
        self._model_of = {model.name: alike[0] for alike in kinds.values() for model in alike}
        self._stem = _unused_stem(asked.pool, {one.name for one in scenario.manifests if one.kind == "node"})

    def apply(self, editor: Editor, value: str) -> None:
        size = int(value)
        removed = self._gone | {model.name for model in self._members[size:]}
        changed = removed | self._late.keys()
        split = {stem for stem, copies in self._copies.items() if not changed.isdisjoint(copies)}
        forget(editor, changed | split)
        vacate(editor, removed)
        kept = {
            name: body for stem in sorted(split) for name, body in self._copies[stem].items() if name not in changed
        }
        new = self._new(size)
        for body in (kept | {name: body for name, body in self._late.items() if name not in removed}).values():
            editor.add(body)
        for stem, (model, copies) in new.items():
            editor.add(_copied(model.document, stem, copies))
        welcome(editor, {f"{stem}-{index}": model for stem, (model, n) in new.items() for index in range(n)})

    def yaml(self, value: str) -> list[str]:
        if removed := [model.name for model in self._members[int(value) :]]:
            lead = comment(f"Drain and remove these nodes of {self.label}:")
            return [lead + "".join(comment(f"  {name}") for name in sorted(removed))]
        return [
            comment(f"{counted(copies, 'new node')} like {model.name}. {_NOT_FOR_KUBECTL}")
            + dump_yaml(_copied(model.document, stem, copies), compact=True)
            for stem, (model, copies) in self._new(int(value)).items()
        ]

    def _differing(self, size: int) -> Iterable[Body]:
        added = (model for model, copies in self._new(size).values() for _ in range(copies))
        return (model.document for model in (*self._members[size:], *added))

    def _new(self, size: int) -> dict[str, tuple[Model, int]]:
        """By the name of their Node."""
        members = self._members
        copies = Counter(self._model_of[members[index % len(members)].name].name for index in range(size - self.size))
        stems = (self._stem if number == 1 else f"{self._stem}{number}" for number in count(1))
        return {stem: (self._model_of[name], n) for stem, (name, n) in zip(stems, copies.items(), strict=False)}


def pool_of(asked: PoolKnob, scenario: Scenario) -> Pool:
    """Raises InputError."""
    counted_nodes = [one for one in scenario.documents if one.kind == "node" and _is_counted(one)]
    documents = [one for one in counted_nodes if one.name == asked.pool]
    if not documents:
        try:
            selector = parse_selector(asked.pool)
        except ValueError as error:
            raise bad_request(f"pool: {error}") from error
        nodes = versions_of(scenario, "node")
        matched = {name: one for name, one in nodes.items() if matches_labels(selector, Node(name, one.last, 0).labels)}
        documents = [one for one in counted_nodes if matches_labels(selector, Node("", one.body, 0).labels)]
        stems = {one.name for one in documents} | {one.first.body["metadata"]["name"] for one in matched.values()}
        if not documents or len(stems) > 1:
            if scaled := [one.name for one in documents if one in scenario.pools]:
                raise bad_request(f"pool {asked.pool} has {scaled[0]}, which is autoscaled; name that alone")
            if all(one.is_gone for one in matched.values()):
                raise bad_request(f"no node is in pool {asked.pool}; {_choices(scenario)}")
            return LabelledPool(asked, matched, scenario)
    return CountedPool(asked, sorted(documents, key=lambda one: one.at), Surroundings(scenario))


def pools_in(scenario: Scenario) -> dict[str, int]:
    """What might be a pool, with its size: each Node that has a count, and each label that nodes share."""
    found = {one.name: _size(one.body) for one in scenario.documents if one.kind == "node" and _is_counted(one)}
    nodes = [Node(name, one.last, 0) for name, one in versions_of(scenario, "node").items() if not one.is_gone]
    own = _own_labels(nodes) | {HOSTNAME}
    labels = Counter(f"{key}={value}" for node in nodes for key, value in node.labels.items() if key not in own)
    labels = Counter({label: size for label, size in labels.items() if size > 1 or len(nodes) <= _FEW_NODES})
    # A label that every node has tells none apart, so it comes last.
    return found | dict(sorted(labels.items(), key=lambda pair: (pair[1] == len(nodes), -pair[1], pair[0])))


def _choices(scenario: Scenario) -> str:
    pools = [f"{name} ({size:,})" for name, size in pools_in(scenario).items()]
    return f"try {listed(pools, most=12, last='or')}" if pools else f"give the nodes a label, or a Node {COUNT}"


def _annotations(node: Body) -> dict[str, str]:
    return dig(node, "metadata", "annotations") or {}


def _is_counted(document: Manifest) -> bool:
    return not document.dumped and COUNT in _annotations(document.body)


def _size(node: Body) -> int:
    bounds = pool_bounds(_annotations(node))
    return bounds.greatest if bounds else int(_annotations(node)[COUNT])


def _resized(node: Body, size: int) -> Body:
    notes = _annotations(node)
    wanted = {COUNT: size}
    if pool_bounds(notes):
        wanted = {key: min(int(notes[key]), size) for key in (COUNT, MIN_COUNT) if key in notes} | {MAX_COUNT: size}
    return merge_patch(node, {"metadata": {"annotations": {key: str(n) for key, n in wanted.items()}}})


def _copied(node: Body, name: str, copies: int) -> Body:
    return merge_patch(node, {"metadata": {"name": name, "annotations": {COUNT: str(copies)}}})


def _copies_among(scenario: Scenario, names: frozenset[str]) -> dict[str, dict[str, Body]]:
    """Each Node with a count that made some of these, as a manifest for each copy."""
    found: defaultdict[str, dict[str, Body]] = defaultdict(dict)
    for one in (one for one in scenario.manifests if one.kind == "node" and _is_counted(one)):
        notes = {COUNT: None, "playground/every": None, "playground/at": format_duration(one.at)}
        single = merge_patch(one.body, {"metadata": {"name": one.name, "annotations": notes}})
        found[one.body["metadata"]["name"]].setdefault(one.name, single)
    return {stem: copies for stem, copies in found.items() if not names.isdisjoint(copies)}


def _gpus(node: Body) -> float:
    return gpus_in(natural_resources(Node("", node, 0).allocatable))


def _own_labels(nodes: Sequence[Node]) -> set[str]:
    """Those whose value is the node's name."""
    return {key for node in nodes for key, value in node.labels.items() if value == node.name}


def _idle_labels(nodes: Sequence[Node], scenario: Scenario) -> set[str]:
    """Those that differ among the nodes and that nothing else speaks of, such as a serial number."""
    labels = Counter(pair for node in nodes for pair in node.labels.items())
    differing = {key for (key, _), times in labels.items() if times < len(nodes) and not _READ_ANYWAY.search(key)}
    if not differing:
        return set()
    rest = [one.body for one in scenario.manifests if one.kind != "node"]
    text = json.dumps([rest, [step.selector for step in scenario.steps], scenario.flags.node_selector])
    return {key for key in differing if key not in text}


def _kind_of(model: Model) -> str:
    """Memory and disk differ a little from one machine to the next."""
    node = Node("", model.document, 0)
    room = natural_resources(node.allocatable)
    sizes = {name: round(amount) for name, amount in room.items() if "/" in name or name == "cpu"}
    sizes["memory"] = round(room.get("memory", 0) / 2**33)
    return repr((sorted(node.labels.items()), node.taints, sorted(sizes.items()), model.hypernodes))


def _in_proportion(kinds: Iterable[Sequence[Model]]) -> list[Model]:
    """In an order of which every beginning has about the same mix as the whole."""
    placed = [((index + 0.5) / len(alike), model) for alike in kinds for index, model in enumerate(alike)]
    return [model for _, model in sorted(placed, key=lambda pair: pair[0])]


def _unused_stem(pool: str, taken: set[str]) -> str:
    words = re.findall("[a-z0-9]+", pool.rpartition("/")[2].lower())
    stem = "-".join(["new", *words])[:40].rstrip("-")
    while any(name.startswith(stem) for name in taken):
        stem = f"new-{stem}"
    return stem

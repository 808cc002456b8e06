"""The simple edits that a student might try in each built-in challenge, within what it lets be edited."""

import json
from copy import deepcopy
from itertools import combinations, permutations, product

import yaml

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.releases import SWITCHES
from scheduler_core.scheduler.conf.catalogue import catalogue

CONF, GPU = "volcano-scheduler.conf", "nvidia.com/gpu"
PLUGINS = {plugin["name"]: plugin["flags"] for plugin in catalogue()["plugins"]}
ACTIONS = [action["name"] for action in catalogue()["actions"]]
ARGUMENTS = {
    "overcommit": [{"overcommit-factor": factor} for factor in (1.0, 1.5, 9.0)],
    "sla": [{"sla-waiting-time": time} for time in ("1s", "1m", "2m", "3m", "9m")],
    "binpack": [{"binpack.weight": weight, "binpack.resources": GPU} for weight in (0, 2, 10)],
    "nodeorder": [{"leastrequested.weight": 0}, {"leastrequested.weight": 0, "mostrequested.weight": 5}],
}
EVENTS = ["PodFailed", "PodEvicted", "PodPending", "TaskCompleted", "TaskFailed", "*"]
POLICY_ACTIONS = ["RestartJob", "RestartTask", "RestartPod", "CompleteJob", "AbortJob", "TerminateJob", "ResumeJob"]


def objects_of(files):
    """By KIND/NAME. The Scenario's spec is `scenario`, and the scheduler's configuration `scheduler`."""
    objects = {}
    for document in yaml.safe_load_all(files[0].text):
        objects[f"{document['kind']}/{document['metadata']['name']}"] = document
        if document["kind"] == "Scenario":
            objects["scenario"] = document["spec"]
        if document["kind"] == "ConfigMap":
            objects["scheduler"] = document["data"][CONF] = yaml.safe_load(document["data"][CONF])
    return objects


def edited(objects, edits):
    """An edit is a dotted path and its new value; None removes it."""
    objects = deepcopy(objects)
    for path, value in edits:
        *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
        holder = objects
        for key in parents:
            holder = holder[key]
        holder[last] = deepcopy(value)
        if value is None:
            del holder[last]
    return objects


def files_of(objects):
    documents = [
        one | {"data": {CONF: json.dumps(one["data"][CONF])}} if one["kind"] == "ConfigMap" else one
        for name, one in objects.items()
        if "/" in name
    ]
    return [SourceFile("mine.yaml", "\n---\n".join(map(json.dumps, documents)))]


def _one_or_two(edits):
    return [*([edit] for edit in edits), *([a, b] for a, b in combinations(edits, 2) if a[0] != b[0])]


def _each_of(values):
    return [list(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def _changed_tiers(tiers, small=False):
    """With one plugin removed, added, moved, switched off in part, or given arguments."""
    listed = [tier["plugins"] for tier in tiers]
    present = {plugin["name"] for plugins in listed for plugin in plugins}

    def with_tier(number, plugins):
        return [{"plugins": plugins if n == number else old} for n, old in enumerate(listed)]

    for number, plugins in enumerate(listed):
        for place, plugin in enumerate(plugins):
            others = [plugin | {flag: False} for flag in PLUGINS[plugin["name"]] if not small]
            others += [plugin | {"arguments": given} for given in ARGUMENTS.get(plugin["name"], ())]
            for instead in [], *([other] for other in others):
                yield with_tier(number, [*plugins[:place], *instead, *plugins[place + 1 :]])
        for name in [] if small else sorted(PLUGINS.keys() - present):
            for given in {}, *ARGUMENTS.get(name, ()):
                yield with_tier(number, [*plugins, {"name": name, "arguments": given}])
    yield tiers[::-1]


def _tiers(objects):
    """Any one change, and any followed by a removal or an argument."""
    once = list(_changed_tiers(objects["scheduler"]["tiers"]))
    twice = [again for tiers in once for again in _changed_tiers(tiers, small=True)]
    return [[("scheduler.tiers", json.loads(text))] for text in dict.fromkeys(map(json.dumps, [[], *once, *twice]))]


def _actions(objects):
    given = objects["scheduler"]["actions"].split(", ")
    lists = [order for size in range(len(given) + 1) for order in permutations(given, size)]
    lists += [[*given[:at], new, *given[at:]] for new in [*ACTIONS, "bakfill"] for at in range(len(given) + 1)]
    lists += [[*given[:at], new, *given[at + 1 :]] for new in ACTIONS for at in range(len(given))]
    return [[("scheduler.actions", ", ".join(actions))] for actions in lists]


def _queue_edits():
    for name in "research", "product", "oncall":
        spec = f"Queue/{name}.spec"
        yield from ((f"{spec}.weight", weight) for weight in (1, 100))
        yield from ((f"{spec}.capability", {GPU: count}) for count in (0, 4, 7, 8, 9))
        yield f"{spec}.capability", {"cpu": 8}
        yield f"{spec}.priority", 9
        yield f"{spec}.reclaimable", False


def _queues(_):
    promises = [
        [(f"Queue/{name}.spec.guarantee", {"resource": {GPU: count}}), (f"Queue/{name}.spec.deserved", {GPU: count})]
        for name, count in product(("research", "product", "oncall"), (1, 4, 5, 8, 12))
    ]
    singles = list(_queue_edits())
    return _one_or_two(singles) + promises + [[*promise, edit] for promise in promises for edit in singles[:10]]


def _tolerations(_):
    keys = [{}, {"key": "reserved"}, {"key": "reserved-for"}]
    matches = [{"value": "training"}, {"value": "other"}, {"operator": "Exists"}]
    effects = [{}, {"effect": "NoSchedule"}, {"effect": "NoExecute"}]
    tolerations = [[key | match | effect] for key, match, effect in product(keys, matches, effects)]
    return _each_of({"Job/train.spec.tasks.0.template.spec.tolerations": [None, [], *tolerations]})


def _selectors(job):
    selectors = [None, {}, {"gpu-model": "h100"}, {"gpu-model": "t4"}, {"gpu-model": 100}, {"gpu model": "h 100"}]
    selectors += [{"rack": rack} for rack in ("east", "west", "north")]
    selectors += [{"kubernetes.io/hostname": node} for node in ("gpu-0", "east-0", "east-1", "west-0")]
    return _each_of({f"Job/{job}.spec.tasks.0.template.spec.nodeSelector": selectors})


def _policies(_):
    policies = [{"event": event, "action": action} for event, action in product(EVENTS, POLICY_ACTIONS)]
    policies += [{"exitCode": 137, "action": action} for action in POLICY_ACTIONS]
    lists = [[policy | timeout] for policy in policies for timeout in ({}, {"timeout": "1m"}, {"timeout": "4m"})]
    lists += [[first, second] for first, second in product(policies[:4], policies[7:35])]
    return [[(f"Job/train.spec.{place}", listed)] for place in ("policies", "tasks.0.policies") for listed in lists]


def _zombie_steps(objects):
    deletion, other = objects["scenario"]["steps"]
    gentle = {"metadata": {"annotations": {"playground/stop-takes": "1s"}}}
    verbs = [
        {"delete": "pod/zombie"},
        {"delete": "pod/zombie", "force": True},
        {"exit": "pod/zombie", "code": 0},
        {"exit": "pod/zombie", "code": 137},
        {"patch": "pod/zombie", "with": gentle},
        {"patch": "pod/zombie", "with": {"status": {"phase": "Failed"}}},
    ]
    added = [[], *([{"at": f"{at}s"} | verb] for at, verb in product((1, 5, 10, 15, 25, 39, 45, 110), verbs))]
    return [[("scenario.steps", [*kept, *new, other])] for kept in ([deletion], []) for new in added]


def _switches(_):
    named = [(f"scenario.behaviour.{name}", True) for name in ("inqueue-only-from-pending", "completed-phase")]
    singles = [(f"scenario.behaviour.{name}", on) for name in SWITCHES for on in (True, False)]
    return [[*some, single] for some in ([], named) for single in singles]


def _helper_resources(_):
    amounts = [{}, {"cpu": 0}, {"cpu": "1m"}, {"cpu": 40}, {"memory": "1Mi"}, {GPU: 1}, {GPU: 2}, {GPU: 3}, {"cpu": -1}]
    resources = [{"requests": low, "limits": high} for low, high in product(amounts, amounts)]
    return _each_of({"Job/mixed.spec.tasks.1.template.spec.containers.0.resources": resources})


def _reclaim(objects):
    lent = [("Queue/vision.spec.reclaimable", True)]
    no_overcommit = edited(objects, [("scheduler.tiers.1.plugins.0", None)])
    opened = [("scheduler.tiers", no_overcommit["scheduler"]["tiers"])]
    tiers = [[("scheduler.tiers", one)] for one in _changed_tiers(no_overcommit["scheduler"]["tiers"])]
    actions = [[*base, *edit] for base in ([], opened) for edit in _actions(objects)]
    return [*_tiers(objects), *([*queue, *edit] for queue in ([], lent) for edit in tiers + actions)]


def _starvation(objects):
    waits = _each_of(
        {"Job/large.metadata.annotations.sla-waiting-time": ["0s", "1s", "50s", "100s", "2m", "3m", "soon"]}
    )
    tiers = [[("scheduler.tiers", one)] for one in _changed_tiers(objects["scheduler"]["tiers"])]
    return [*waits, *([*wait, *edit] for wait in ([], waits[1], waits[4]) for edit in tiers)]


_MINIMUMS = [None, -1, 0, 1, 2, 3, 4, 5, 6, 8, 9]
_CLASSES = [None, "high", "absent", "Not A Name", "system-node-critical"]
EDITS = {
    "gang": _tiers,
    "minimums": lambda _: _each_of({f"Job/train.spec.tasks.{task}.minAvailable": _MINIMUMS[:8] for task in (0, 1)}),
    "enqueue": lambda _: _selectors("train"),
    "backfill": _actions,
    "queues": _queues,
    "drf": _tiers,
    "preemption": lambda _: _each_of({"Job/batch.spec.minAvailable": _MINIMUMS}),
    "reclaim": _reclaim,
    "binpack": _tiers,
    "starvation": _starvation,
    "topology": lambda _: _selectors("notebook"),
    "failures": _policies,
    "kubectl": _tolerations,
    "zombie": _zombie_steps,
    "no-pods": lambda _: _each_of({"Job/train.spec.minAvailable": _MINIMUMS}),
    "finished-group": _switches,
    "best-effort": _helper_resources,
    "min-resources": lambda _: _each_of(
        {f"Job/train.spec.tasks.{task}.template.spec.priorityClassName": _CLASSES for task in (0, 1)}
    ),
}

"""Random scenarios that also vary the switches, the plugins and their flags. The same seed gives the same one."""

import random
from collections import Counter
from types import SimpleNamespace

import numpy as np
import yaml

from scheduler_core.releases import SWITCHES
from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.reader import parse_config
from scheduler_core.scheduler.framework.flags import FLAGS
from scheduler_core.scheduler.plugin import Plugin, Reason, Refusal, Vote
from tests.support import objects as make
from tests.support.generated import generated

HOSTNAME = "kubernetes.io/hostname"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


class BusiestLast(Plugin):
    """A job's order depends on other jobs."""

    name = "busiest-last"

    def job_order(self, job):
        return sum(other.allocated for other in self.ledger.jobs if other.minimum % 2 == job.minimum % 2)


class Superstitious(Plugin):
    """Shuns, for the rest of the cycle, a node from which a pod has been rolled back."""

    name = "superstitious"

    def open(self):
        self.shunned = set()

    def moved(self, task, old_status, old_node):
        if task.status == "Pending" and old_node in self.ledger.nodes.index:
            self.shunned.add(self.ledger.nodes.index[old_node])

    def filter(self, task):
        return [Refusal(self.ledger.nodes.mask(self.shunned), "shunned", "node(s) were shunned")]


class ByIndex(Plugin):
    """Treats the replicas of one template differently."""

    name = "by-index"

    def filter(self, task):
        odd = np.arange(self.ledger.nodes.count) % 2 == 1
        return [Refusal(odd, "odd", "node(s) were odd")] if task.index == 0 else []

    def refuse_reclaim(self, queue, tasks):
        return Reason("last", self.name, {"message": "no"}) if tasks[0].index == len(tasks[0].job.tasks) - 1 else None


class TwoVotes(Plugin):
    """Lets in two jobs a cycle, whatever the others then say."""

    name = "two-votes"

    def open(self):
        self.votes = Counter()

    def enqueue_vote(self, job):
        self.votes[job.queue] += 1
        return Vote.ABSTAIN if self.votes[job.queue] <= 2 else Vote.REJECT


class OnlyByEviction(Plugin):
    """Keeps allocate off every other node, and lets preempt and reclaim use it."""

    name = "only-by-eviction"

    def static_filter(self, task):
        return [Refusal(np.arange(self.ledger.nodes.count) % 2 == 0, "even", "node(s) were even", resolvable=True)]


PROMISING_NOTHING = (BusiestLast, Superstitious, ByIndex, TwoVotes, OnlyByEviction)


def install(monkeypatch, *plugins):
    """As if each had an entry point."""
    installed = {plugin.name: SimpleNamespace(load=lambda plugin=plugin: plugin) for plugin in plugins}
    monkeypatch.setattr(registry, "installed_plugins", lambda: installed)
    parse_config.cache_clear()


def varied(seed, nodes=4, jobs=8):
    """The documents of one. `install` PROMISING_NOTHING first."""
    rng = random.Random(f"varied {seed}")
    script, configmap, *objects = generated(seed, nodes, jobs)
    script["spec"]["behaviour"] = {name: rng.random() < 0.5 for name in SWITCHES if rng.random() < 0.15}
    configuration = yaml.safe_load(configmap["data"]["volcano-scheduler.conf"])
    _vary_configuration(rng, configuration)
    configmap["data"]["volcano-scheduler.conf"] = yaml.safe_dump(configuration)
    for item in objects:
        if item["kind"] == "Node":
            item["status"]["allocatable"] |= {"volcano.sh/gpu-memory": "16", "volcano.sh/gpu-number": "2"}
        elif item["kind"] == "Job":
            _vary_job(rng, item)
    budget = {"maxUnavailable": 1, "selector": {"matchLabels": {"app": "j0"}}}
    return [script, configmap, *objects, make.manifest("policy/v1", "PodDisruptionBudget", "j0", spec=budget)]


def _vary_configuration(rng, configuration):
    tiers = [tier["plugins"] for tier in configuration["tiers"]]
    reserve = {"enable": True, "resources": "nvidia.com/gpu", "resourceProportion": {"nvidia.com/gpu.cpu": 1000}}
    further = [
        *({"name": name} for name in ("pdb", "cdp", "resourcequota", "task-topology", "network-topology-aware")),
        *({"name": plugin.name} for plugin in PROMISING_NOTHING),
        {"name": "deviceshare", "arguments": {"deviceshare.GPUSharingEnable": True}},
        {"name": "resource-strategy-fit", "arguments": {"proportional": reserve}},
        {"name": "nodegroup", "arguments": {"strict": False}},
    ]
    for entry in rng.sample(further, rng.choice([0, 1, 1, 2, 3])):
        tier = rng.choice(tiers)
        tier.insert(rng.randint(0, len(tier)), entry)
    for entry in (entry for tier in tiers for entry in tier):
        if rng.random() < 0.15:
            entry[rng.choice([flag for flag, (_, stages) in FLAGS.items() if stages])] = False
        if entry["name"] == "capacity":
            entry["enableHierarchy"] = rng.random() < 0.5
    if "preempt" in configuration["actions"].split(", ") and rng.random() < 0.2:
        configuration["configurations"] = [{"name": "preempt", "arguments": {"enableTopologyAwarePreemption": True}}]


def _vary_job(rng, job):
    template = job["spec"]["tasks"][0]["template"]
    spec, annotations = template["spec"], template["metadata"]["annotations"]
    selector = {"matchLabels": {"app": rng.choice(["j0", job["metadata"]["name"]])}}
    if rng.random() < 0.1:
        spec["affinity"] = {"podAffinity": {_REQUIRED: [{"labelSelector": selector, "topologyKey": "zone"}]}}
    if rng.random() < 0.1:
        spread = {"labelSelector": selector, "topologyKey": HOSTNAME, "whenUnsatisfiable": "DoNotSchedule"}
        spec["topologySpreadConstraints"] = [spread | {"maxSkew": 1}]
    if rng.random() < 0.3:
        for amounts in spec["containers"][0]["resources"].values():
            amounts["volcano.sh/gpu-memory"] = "5"
    if rng.random() < 0.2:
        annotations["volcano.sh/cooldown-time"] = "8s"
    if rng.random() < 0.2:
        job["metadata"].setdefault("annotations", {})["volcano.sh/task-topology-affinity"] = "w"

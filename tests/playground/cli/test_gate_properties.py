"""A passing change is mutated, and then written in a way that a gate might overlook.

What the mutation does is found by running it plainly, without `compare`.
"""

import copy
import os
import random
import re

import pytest
import yaml

from scheduler_core.history.jobs import jobs_of
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.runs import run_of

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 8)))
CONF = "volcano-scheduler.conf"


def of_kind(rng, documents, kind):
    return copy.deepcopy(rng.choice([one for one in documents if one["kind"] == kind]))


def edited_configuration(rng, documents, edit):
    configmap = of_kind(rng, documents, "ConfigMap")
    conf = yaml.safe_load(configmap["data"][CONF])
    edit(conf)
    return configmap | {"data": {CONF: yaml.safe_dump(conf)}}


def drop_an_action(rng, documents):
    def edit(conf):
        actions = conf["actions"].split(", ")
        actions.remove(rng.choice(["allocate", rng.choice(actions)]))
        conf["actions"] = ", ".join(actions)

    return edited_configuration(rng, documents, edit)


def drop_a_tier(rng, documents):
    return edited_configuration(rng, documents, lambda conf: conf["tiers"].pop(0))


def cap_a_queue(rng, documents):
    name = of_kind(rng, documents, "Queue")["metadata"]["name"]
    return make.queue(name, capability={"cpu": rng.choice(["100m", "2"])})


def taint_a_node(rng, documents):
    effect = rng.choice(["NoSchedule", "NoExecute"])
    return of_kind(rng, documents, "Node") | {"spec": {"taints": [{"key": "repair", "effect": effect}]}}


def add_a_greedy_job(rng, documents):
    return make.job("greedy", rng.randint(4, 30), minimum=1, priority="high", priorityClassName="high")


def plainly(document):
    return "change.yaml", document


def in_a_subfolder(document):
    return "more/change.yaml", document


def as_a_template(document):
    return "change.yaml.j2", document


def in_an_unknown_kind(document):
    return "change.yaml", make.manifest("example.com/v1", "Bundle", "b", spec={"resources": [document]})


def with_its_kind_misspelt(document):
    return "change.yaml", document | {"kind": document["kind"].lower()}


def with_a_field_misspelt(document):
    return "change.yaml", {{"spec": "sepc", "data": "dta"}.get(key, key): value for key, value in document.items()}


def in_a_helm_release(document):
    if document["kind"] != "ConfigMap":
        return plainly(document)
    values = {"custom": {"scheduler_config_override": document["data"][CONF]}}
    spec = {"chart": {"spec": {"chart": "volcano", "version": "1.15.1"}}, "values": values}
    return "change.yaml", make.manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", "volcano", spec=spec)


MUTATIONS = [drop_an_action, drop_a_tier, cap_a_queue, taint_a_node, add_a_greedy_job]
FORMS = [
    *(plainly, plainly, in_a_subfolder, as_a_template, in_an_unknown_kind),
    *(with_its_kind_misspelt, with_a_field_misspelt, in_a_helm_release),
]


def identity(document):
    return document["kind"], document["metadata"]["name"]


def fates(documents):
    return {job.ref: (job.started, job.evictions, job.state) for job in jobs_of(run_of(*documents).state())}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_gate_is_never_green_where_a_job_fares_worse(cli, save, seed):
    rng, world = random.Random(seed), generated(seed, nodes=3, jobs=5)
    world[0]["spec"]["steps"] = [step for step in world[0]["spec"]["steps"] if "delete" not in step]  # may name nothing
    before = fates(world)
    save("world.yaml", *world)
    save("repo/spare.yaml", make.priority_class("spare", 5))
    harmless = cli("compare -f world.yaml --with add=repo --strict --max-newly-harmed 0 --max-new-evictions 0")
    assert harmless.code == (3 if "--assume unsimulated-second-placement" in harmless.out else 0)

    for number, mutate in enumerate(MUTATIONS):
        mutant = mutate(rng, world)
        after = fates([*(one for one in world if identity(one) != identity(mutant)), mutant])
        pairs = [(was, after.get(job, (None, 0, ""))) for job, was in before.items() if was[0] is not None]
        if any(now[0] is None for _, now in pairs):
            limit = "--max-newly-stuck 0"
        elif any(now[1] > was[1] for was, now in pairs):
            limit = "--max-new-evictions 0"
        elif any(now[0] > was[0] + 1000 or (was[2], now[2]) == ("Running", "Waiting") for was, now in pairs):
            limit = "--max-newly-harmed 0"
        else:
            limit = ""
        name, document = FORMS[(seed + number) % len(FORMS)](mutant)
        save(f"repo{number}/spare.yaml", make.priority_class("spare", 5))
        save(f"repo{number}/{name}", document)
        done = cli(f"compare -f world.yaml --with add=repo{number} {limit} {rng.choice(['', '-R'])}")
        assert not (limit and done.code == 0), (mutate.__name__, name, done.out)
        if before != after:
            assert not re.search("same decisions|No job's fate changes", done.out), (mutate.__name__, name, done.out)

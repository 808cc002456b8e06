"""For each kind of finding of a run that goes badly, a scenario that shows it, or with `twin` one that does not."""

import random

from tests.support.objects import conf, job, node, priority_class, queue, resources, steps

CLASSES = [priority_class("low", 10), priority_class("high", 100)]
PREEMPTING = conf("allocate, preempt", ["priority", "gang"], ["predicates", "nodeorder"])
RECLAIM = "enqueue, allocate, backfill, reclaim"


def stream(count=30, **shape):
    return [job(f"small-{n}", at=60 * n, cpu=2, run_for=180, **shape) for n in range(count)]


def passed_over(twin=False):
    """As in Volcano's issue 3095. sla keeps the room that comes free for the big job."""
    sla = [{"name": "sla", "arguments": {"sla-waiting-time": "2m"}}] * twin
    tiers = [*sla, "priority", "gang"], ["overcommit", "drf", "predicates", "proportion"]
    big = job("big", 4, at=90, cpu=2, run_for=300, priority="high")
    return [conf("enqueue, allocate, backfill", *tiers), *CLASSES, node("a"), *stream(priority="low"), big]


def starved(twin=False):
    """In the twin the big job waits as long, but for a job that came before it."""
    others = [job("long", cpu=2, run_for=1900)] * twin
    return [node("a"), *others, *stream(), job("big", 4, at=90, cpu=2, run_for=300)]


def surplus_evictions(twin=False):
    """preempt takes the lowest priority first, though those pods hold no GPU."""
    classes = [*CLASSES, priority_class("middle", 50)]
    cpu = job("cpu", 2, minimum=1, priority="middle" if twin else "low")
    gpu = job("gpu", 2, minimum=1, gpu=1, priority="low" if twin else "middle")
    configuration = conf("allocate, preempt", ["priority"], ["predicates"])
    return [configuration, *classes, node("a", gpu=2), cpu, gpu, job("urgent", at=10, gpu=2, priority="high")]


def evictions_in_vain(twin=False):
    """The victim never finishes terminating."""
    victim = job("victim", 2, minimum=1, cpu=4, priority="low", stop_takes=5 if twin else "never")
    return [PREEMPTING, *CLASSES, node("a"), victim, job("urgent", at=10, cpu=4, priority="high")]


def evict_each_other(twin=False):
    """As in Volcano's issue 5896: conformance's tier decides, so capacity is never asked."""
    rest = ["predicates", "capacity", "nodeorder"]
    tiers = (["priority"], [*rest, "conformance"]) if twin else (["priority", "conformance"], rest)
    nodes = [node(name, cpu=4, labels={"pool": name}) for name in ("p", "q")]
    queues = [queue(name, deserved=resources(cpu=4)) for name in "ac"]
    shape = {"nodeSelector": {"pool": "p"}}
    jobs = [job("within", 4, minimum=1, queue="c", **shape), job("new", at=30, queue="a", **shape)]
    return [conf(RECLAIM, *tiers), *nodes, *queues, *jobs]


def evicted_below_share(twin=False):
    """The lender holds 8 CPUs and deserves 4: in one pod, or in the twin in two."""
    configuration = conf(RECLAIM, ["priority"], ["predicates", "capacity"])
    queues = [queue(name, deserved=resources(cpu=4)) for name in "ab"]
    holder = job("holder", 2, minimum=1, cpu=4, queue="a") if twin else job("holder", cpu=8, queue="a")
    return [configuration, node("a"), *queues, holder, job("new", at=10, cpu=4, queue="b")]


def kept_below_share(twin=False):
    configuration = conf("allocate, reclaim" if twin else "allocate", ["priority"], ["predicates", "capacity"])
    queues = [queue(name, deserved=resources(cpu=4)) for name in "ab"]
    borrower = job("borrower", 2, minimum=1, cpu=4, queue="a", run_for=3600)
    return [configuration, node("a"), *queues, borrower, job("owed", at=600, cpu=4, queue="b", run_for=60)]


def idle_gpus(twin=False):
    """Two small jobs lie on a node each, or in the twin leave too few GPUs to speak of."""
    nodes = [node(name, gpu=4, labels={"name": name}) for name in "ab"]
    small = [job(name, gpu=3 if twin else 2, run_for=3600, nodeSelector={"name": name}) for name in "ab"]
    return [*nodes, *small, job("whole", at=600, gpu=4, run_for=60)]


def busy(seed):
    """Jobs of two queues keep arriving on a few nodes, a little faster than they finish."""
    rng = random.Random(seed)
    actions = ["enqueue, allocate", "allocate", "allocate, preempt", "allocate, reclaim"][seed % 4]
    first = rng.choice([["priority", "gang"], ["priority", "gang", "conformance"], ["priority"]])
    documents = [conf(actions, first, ["predicates", rng.choice(["proportion", "capacity"]), "nodeorder"])]
    documents += CLASSES
    documents += [node(f"n{index}", cpu=8, gpu=4) for index in range(2)]
    documents += [queue(name, deserved=resources(cpu=8, gpu=4)) for name in "ab"]
    queues, classes = rng.choice(["a", "aab"]), rng.choice([["low"], ["low", "low", "high"]])
    for index in range(24):
        replicas, gpu = rng.choice([(1, 1), (1, 1), (1, 1), (1, 2), (2, 0), (1, 4)]) if index != 2 else (2, 4)
        shape = {"cpu": rng.choice([1, 2]), "gpu": gpu, "run_for": rng.choice([8] * 9 + [40])}
        named = {"queue": rng.choice(queues), "priority": rng.choice(classes)}
        documents.append(job(f"j{index}", replicas, at=3 * index, **named, **shape))
    return [steps(until="80s"), *documents]


BY_KIND = {
    make.__name__.replace("_", "-"): make
    for make in (
        *(passed_over, starved, surplus_evictions, evictions_in_vain, evict_each_other),
        *(evicted_below_share, kept_below_share, idle_gpus),
    )
}

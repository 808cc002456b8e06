"""Where claims let a pod run, under both schedulers."""

import random

import pytest

from scheduler_core.manifests.scenario import Settings
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from scheduler_core.wording import sentence
from tests.support.objects import conf, job, node, pod, priority_class, steps
from tests.support.outcome import as_file, play
from tests.support.storage import HOSTNAME, NO_PROVISIONER, ZONE, ZONES, claim, ephemeral, mounts, storage_class, volume

SPREADING = conf("enqueue, allocate", ["gang"], ["predicates", "nodeorder"])  # so the larger node scores higher
BOTH = pytest.mark.parametrize("scheduler", ["volcano", "default-scheduler"])
# It provisions nowhere, so only the volumes that exist will do.
LOCAL = storage_class("local", "rancher.io/local-path", zones=["nowhere"])


def local(*nodes, size=10):
    return [volume(f"{name}-{size}", size, on=name, storageClassName="local") for name in nodes]


def refusal(played, name):
    reason = (name in played.pods and played.pods[name].reason) or played.group(name).reason
    return next(one for one in reason.walk() if one.code == "no-node-fits")


@BOTH
@pytest.mark.parametrize(
    "storage",
    [
        [volume("v", zone="b"), claim("data")],
        [volume("v", on="small"), claim("data", volumeName="v")],
        [volume("v", labels={ZONE: "b"}), claim("data")],
        [volume("v", labels={"failure-domain.beta.kubernetes.io/zone": "c__b"}), claim("data")],
        [storage_class("s", zones=["b"]), claim("data", "s")],
        [storage_class("s", zones=["b"], waits=False), claim("data", "s")],
        [LOCAL, *local("small"), *local("big", size=1), claim("data", "local")],
    ],
)
def test_a_pod_goes_where_its_volume_is(storage, scheduler):
    pods = [pod("p", volumes=mounts("data"), schedulerName=scheduler), pod("free", at=3, schedulerName=scheduler)]
    assert play(SPREADING, *ZONES, *storage, *pods).binds == {"p": "small", "free": "big"}


@BOTH
@pytest.mark.parametrize(
    ("storage", "words"),
    [
        ([], "its claim data does not exist"),
        ([claim("data")], "its claim data is not bound: no free volume suits its request for 10Gi, and it has no"),
        ([claim("data", "gone")], "its StorageClass gone does not exist"),
        ([claim("data", volumeName="v")], "its volume v does not exist"),
        ([volume("v", 1), claim("data", volumeName="v")], "its volume v is taken, or is not what it asks for"),
        ([volume("v", zone="c"), claim("data")], f"out of reach of claim data, whose volume v needs {ZONE} In (c)"),
        ([volume("v", labels={ZONE: "c"}), claim("data")], f"whose volume v is in {ZONE} c"),
        (
            [storage_class("s", zones=["c"]), claim("data", "s")],
            "In (c), where StorageClass s can provision claim data",
        ),
    ],
)
def test_a_pod_that_waits_names_the_claim_and_the_zone(storage, words, scheduler):
    played = play(*ZONES, *storage, pod("p", volumes=mounts("data"), schedulerName=scheduler))
    assert played.binds == {}
    assert words in sentence(refusal(played, "p"))


@BOTH
def test_a_pod_starts_once_its_claim_is_bound(scheduler):
    waiting = pod("p", volumes=mounts("data"), schedulerName=scheduler)
    assert play(*ZONES, waiting, claim("data", at=5), volume("v", at=9), until=None).started("p") == 9


@BOTH
def test_no_local_volume_is_given_twice(scheduler):
    pods = pod("p", count=3, volumes=ephemeral("local"), schedulerName=scheduler)
    assert sorted(play(*ZONES, LOCAL, *local("big", "small"), pods).binds.values()) == ["big", "small"]


@pytest.mark.parametrize(
    ("setting", "shape", "binds"),
    [
        ({}, {}, {}),
        ({"flags": {"scheduler": [f"--ignored-provisioners=other,{NO_PROVISIONER}"]}}, {}, {"p": "small"}),
        ({"volcano": "v1.8.1"}, {"nodeSelector": {ZONE: "b"}}, {"p": "small"}),
        ({}, {"schedulerName": "default-scheduler"}, {"p": "small"}),
    ],
)
def test_volcano_binds_local_volumes_only_if_their_provisioner_is_ignored(setting, shape, binds):
    storage = [storage_class("local", NO_PROVISIONER), *local("small"), claim("data", "local")]
    assert play(steps(**setting), *ZONES, *storage, pod("p", volumes=mounts("data"), **shape)).binds == binds


def test_two_claims_of_a_pod_need_two_volumes_on_one_node():
    storage = [LOCAL, *local("big", "small"), *local("small", size=20), claim("x", "local"), claim("y", "local")]
    assert play(*ZONES, *storage, pod("p", volumes=mounts("x", "y"))).binds == {"p": "small"}


def test_a_gang_that_is_rolled_back_leaves_its_volumes_to_the_next():
    jobs = [job("three", 3, volumes=ephemeral("local")), job("two", 2, at=3, volumes=ephemeral("local"))]
    assert play(*ZONES, LOCAL, *local("big", "small"), *jobs).running == {"two": 2}


def test_a_gang_that_shares_an_unbound_claim_is_held_to_one_node():
    storage = [storage_class("s", "rancher.io/local-path"), claim("data", "s", mode="ReadWriteMany")]
    played = play(SPREADING, *ZONES, *storage, job("wide", 9, cpu=4, volumes=mounts("data")))
    assert played.binds == {}
    assert "1 node is not big, for which claim data is to be provisioned" in sentence(refusal(played, "wide"))


def test_preempt_evicts_only_where_the_volume_is():
    victims = [pod(f"on-{name}", cpu=cpu, nodeSelector={HOSTNAME: name}) for name, cpu in (("big", 32), ("small", 4))]
    setting = [conf("enqueue, allocate, preempt", ["priority"], ["predicates"]), priority_class("high", 9)]
    urgent = [job(name, at=5, cpu=4, priority="high", volumes=mounts(name)) for name in ("data", "absent")]
    played = play(*ZONES, *setting, *victims, volume("v", zone="b"), claim("data"), *urgent)
    assert (played.evicted, played.binds) == (["on-small"], {"on-big": "big", "data-w-0": "small"})


@pytest.mark.parametrize(("scheduler", "state"), [("volcano", "Bound"), ("default-scheduler", "Pending")])
def test_a_second_pod_waits_for_a_read_write_once_pod_claim(scheduler, state):
    shape = {"volumes": mounts("data"), "schedulerName": scheduler}
    storage = [volume("v", mode="ReadWriteOncePod"), claim("data", mode="ReadWriteOncePod")]
    documents = [*ZONES, *storage, pod("first", run_for=30, **shape), pod("second", at=5, **shape)]
    second = play(*documents).pods["second"]
    assert second.state == state
    assert any("ReadWriteOncePod, and pod first has it" in sentence(one) for one in second.reason.walk())
    assert play(*documents, until=40).started("second") == 30


@pytest.mark.parametrize(("sizes", "binds"), [((32, 4), {}), ((4, 4), {"p": "small"}), ((4, 32), {"p": "small"})])
def test_before_v1_12_only_the_best_scoring_nodes_are_checked(sizes, binds):
    nodes = [node(name, cpu) for name, cpu in zip(("big", "small"), sizes, strict=True)]
    documents = [*nodes, volume("v", on="small"), claim("data"), pod("p", volumes=mounts("data"))]
    for seed in range(4):
        assert play(SPREADING, *documents, volcano="v1.11.2", seed=seed).binds == binds


@pytest.mark.parametrize("argument", ["VolumeZoneEnable", "VolumeBindingEnable"])
def test_each_filter_can_be_turned_off(argument):
    held = volume("v", labels={ZONE: "b"}) if argument == "VolumeZoneEnable" else volume("v", zone="b")
    predicates = {"name": "predicates", "arguments": {f"predicate.{argument}": False}}
    setting = conf("enqueue, allocate", ["gang"], [predicates, "nodeorder"])
    assert play(setting, *ZONES, held, claim("data"), pod("p", volumes=mounts("data"))).binds == {"p": "big"}


@pytest.mark.parametrize("seed", range(12))
def test_the_short_cuts_and_a_copy_give_the_same_changes(seed):
    dice = random.Random(seed)
    names = [f"n{index}" for index in range(4)]
    documents = [conf("enqueue, allocate, preempt, reclaim"), priority_class("high", 9), LOCAL, claim("d", "local")]
    documents += [node(name, 4, labels={ZONE: dice.choice("ab")}) for name in names]
    documents += [*local(*names[:3]), storage_class("s", "rancher.io/local-path", zones=["a"]), claim("c", "s")]
    documents += [volume("v", zone="b", at=dice.randrange(20)), claim("b"), steps({"at": "9s", "delete": "pvc/c"})]
    for index in range(7):
        volumes = dice.choice([ephemeral("local"), ephemeral("s"), *map(mounts, "bcde"), []])
        shape = {"cpu": dice.choice([1, 2, 4]), "run_for": dice.randrange(3, 15), "volumes": volumes}
        priority = dice.choice([None, "high"])
        documents.append(job(f"j{index}", dice.randint(1, 3), dice.randrange(12), priority=priority, **shape))
    scenario = load([as_file(documents)], Settings(until=40_000, volcano=dice.choice(["v1.11.2", "v1.15.1"])))

    def changes(simulation, until=None):
        return [change for batch in simulation.advance(until) for change in batch]

    quick = Simulation(scenario)
    early = changes(quick, 6_000)
    assert early + changes(quick.copy()) == changes(Simulation(scenario, plain=True))

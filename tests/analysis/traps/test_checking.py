"""A configuration is said to be open to a trap on just the releases, and with just the queues, that it is."""

import pytest

from scheduler_core.analysis.traps import TRAPS
from scheduler_core.releases import RECORDED_RELEASES
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.traps import check, configured, edited, example, without

NO_CACHE = {"allocate": {"predicateErrorCacheEnable": False}}
SAFE = [make.conf(**NO_CACHE), make.node("n"), make.queue("a")]
RECLAIMING = "enqueue, allocate, reclaim"


def open_to(*documents, **settings):
    return [found.diagnosis.trap.name for found in check(*documents, **settings).traps]


def before_any_job(trap):
    """Its example without jobs and steps."""
    documents = [one for one in example(trap) if one["kind"] not in ("Job", "Pod")]
    return edited(edited(documents, trap, "spec/steps", []), trap, "spec/expect", [])


@pytest.mark.parametrize("release", RECORDED_RELEASES)
@pytest.mark.parametrize("trap", [name for name in TRAPS if name != "stuck-terminating"])
def test_a_trap_is_listed_beforehand_on_the_releases_where_its_example_sticks(trap, release):
    sticks = any(one.holds for one in check(*example(trap), volcano=release).traps if one.diagnosis.trap.name == trap)
    early = before_any_job(trap)[: -1 if trap == "stalled-rollout" else None]
    assert (trap in open_to(*early, volcano=release)) == sticks


@pytest.mark.parametrize(
    ("trap", "vary"),
    [
        ("predicate-error-cache", lambda documents: configured(documents, make.conf(**NO_CACHE))),
        ("predicate-error-cache", lambda documents: configured(documents, make.conf("allocate", ["predicates"]))),
        ("stalled-rollout", lambda documents: edited(documents, "web", "spec/strategy/type", "Recreate")),
        ("stalled-rollout", lambda documents: edited(documents, "web", "spec/replicas", 8)),
        (
            "quota-counts-twice",
            lambda documents: configured(documents, make.conf("enqueue, allocate", ["overcommit"], ["resourcequota"])),
        ),
        ("stuck-terminating", lambda documents: documents),
        ("lost-devices", lambda documents: [*without(documents, "a", "b"), make.node("plain")]),
        ("dead-nodes-in-shares", lambda documents: configured(documents, make.conf())),
        ("dead-nodes-in-shares", lambda documents: configured(documents, make.conf(RECLAIMING, ["capacity"]))),
        ("eaten-guarantee", lambda documents: edited(documents, "prod", "spec/guarantee", None)),
        ("eaten-guarantee", lambda documents: configured(documents, make.conf(RECLAIMING, ["proportion"]))),
        (
            "eaten-guarantee",
            lambda documents: [
                *without(documents, "one", "two"),
                *(make.queue(name, capability={"cpu": "4"}) for name in ("one", "default")),
            ],
        ),
        ("enqueue-before-reclaim", lambda documents: configured(documents, make.conf(RECLAIMING, ["proportion"]))),
        ("guarantees-crash", lambda documents: edited(documents, "prod", "spec/guarantee", None)),
        ("hierarchy-stops", lambda documents: configured(documents, make.conf("allocate", ["capacity"]))),
        (
            "deserved-devices-only",
            lambda documents: [*without(documents, "one", "two"), make.queue("one", deserved=make.resources(1, 1, 1))],
        ),
    ],
)
def test_a_near_twin_is_not_open(trap, vary):
    twin = vary(before_any_job(trap))
    is_configured = any(one["kind"] == "ConfigMap" for one in twin)
    assert trap in check(*(twin if is_configured else [*twin, make.conf()])).not_open


def test_a_trap_that_holds_a_job_says_which():
    [found] = [one for one in check(*example("stuck-terminating")).traps if one.holds]
    assert (found.diagnosis.trap.name, found.holds) == ("stuck-terminating", ("vcjob/default/gang",))


def test_all_is_clear_only_where_all_was_read():
    clear = check(*SAFE)
    assert (clear.verdict, clear.not_open) == ("clear", tuple(TRAPS))


@pytest.mark.parametrize(
    ("documents", "said"),
    [
        (SAFE[:2], "eaten-guarantee: the input lists no queues"),
        (SAFE[::2], "lost-devices: the input lists no nodes"),
        (SAFE[1:], "no configuration"),
        ([*SAFE, make.queue("b", guarantee={"cpu": "1"})], "queue/b was refused"),
        ([*SAFE, make.manifest("scheduling.volcano.sh/v1beta1", "Qeue", "b")], "Qeue"),
        ([*SAFE[:2], dumped(SAFE[2])], "does not show the Volcano release"),
    ],
)
def test_what_was_not_read_is_no_all_clear(documents, said):
    result = check(*documents, accepted=["predicate-error-cache"])
    assert result.verdict == "cannot-tell"
    assert said in " ".join(result.unchecked)
    assert len(result.not_open) < len(TRAPS)


def test_a_dump_whose_only_queue_is_the_default_one_has_listed_its_queues():
    assert check(*SAFE[:2], dumped(make.queue("default")), volcano="v1.15.1").verdict == "clear"

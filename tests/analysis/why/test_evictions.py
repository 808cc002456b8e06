"""Why nobody was evicted, and why somebody was."""

from tests.support.answers import lines, why
from tests.support.objects import conf, job, node, priority_class, queue

CLASSES = (priority_class("low", 10), priority_class("high", 1000))
PREEMPTING = conf("allocate, preempt", ["priority", "gang"], ["predicates"])


def test_the_action_is_not_configured():
    answer = why("vcjob/x", node("a"), job("hog", 8), job("x", at=3))
    assert lines(answer, "preemption") == [
        "Neither preempt nor reclaim is configured; the actions are enqueue, allocate, backfill."
    ]


def test_the_job_never_got_past_enqueue():
    documents = (conf("enqueue, allocate, preempt"), node("a"), job("hog", 8), job("x", 4, at=3, priority="high"))
    assert why("vcjob/x", *CLASSES, *documents).text.endswith(
        "preempt looks only at enqueued jobs, and this one never got past enqueue."
    )


def test_the_plugin_that_protects_each_victim():
    rivals = (job("peer", 4, minimum=1, priority="high"), job("whole", 4, priority="low"))
    answer = why("vcjob/x", *CLASSES, PREEMPTING, node("a"), *rivals, job("x", at=3, priority="high"))
    assert lines(answer, "preemption")[1:3] == [
        "The priority plugin protects 4 pods of peer: their priority is the same as this job's (1,000).",
        "The gang plugin protects 4 pods of whole: that job would fall below its minimum of 4 pods.",
    ]


def test_a_nomination_does_not_hide_why_the_evictions_were_undone():
    documents = (node("a"), job("hog", 8, minimum=6, priority="low"), job("x", 3, at=3, priority="high"))
    text = why("vcjob/x", *CLASSES, PREEMPTING, *documents).text
    assert "preempt could make room for only 2 of the 3 pods needed" in text
    assert "The gang plugin protects" in text


def test_a_queue_that_may_not_be_reclaimed_from():
    queues = (queue("a", reclaimable=False), queue("b"))
    documents = (conf("allocate, reclaim"), node("n"), job("hog", 8, minimum=1, queue="a"), job("x", at=3, queue="b"))
    assert why("vcjob/x", *queues, *documents).text.endswith(
        "8 pods of hog cannot be evicted: queue a has reclaimable: false."
    )


def test_an_evicted_pod_is_told_for_whom_and_why_it():
    documents = (node("a", 3), job("hog", 3, minimum=1, priority="low"), job("x", at=3, priority="high"))
    by_priority = conf("allocate, preempt", ["priority", {"name": "gang", "enablePreemptable": False}], ["predicates"])
    answer = why("pod/hog-w-2", *CLASSES, by_priority, *documents)
    assert answer.text.startswith("Evicted by preempt for x at 4s")
    assert lines(answer, "eviction")[:2] == [
        "hog-w-2, at 4s. Evicted from node a by preempt to make room for x-w-0: that job has a higher priority "
        "(1,000 against 10). Tier 1 decided (priority). gang has no say: enablePreemptable is false.",
        "Of 3 candidates on node a it was picked before hog-w-1: it has the higher index.",
    ]


def test_the_plugin_with_the_last_word_is_named_first():
    """Where gang protects every pod, the next tier is asked, and could overrule it."""
    queues = (queue("a"), queue("b"), queue("c", reclaimable=False))
    jobs = (job("victim", 2, queue="b"), job("fixed", 4, queue="c"), job("x", 2, at=3, queue="a"))
    answer = why("vcjob/x", conf("allocate, reclaim"), node("n", 6), *queues, *jobs)
    assert answer.text.endswith(
        "The proportion plugin protects 2 pods of victim: queue b has nothing above its deserved share to give back "
        "(2 of 2 CPUs). The gang plugin, which is asked first, refuses too."
    )


def test_at_the_moment_of_an_eviction_that_comes_first():
    jobs = (job("hog", 8, minimum=1, queue="a", stop_takes=20), job("x", 4, at=5, queue="b"))
    answer = why("vcjob/hog", conf("allocate, reclaim"), node("n"), queue("a"), queue("b"), *jobs, until=6)
    assert answer.text.startswith("Partly evicted by reclaim for x at 6s. Its controller creates 4 more pods only once")
    assert answer.evidence[0].topic == "eviction"

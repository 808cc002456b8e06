"""A job that has started is told of its longest wait."""

from tests.support.answers import leads, lines, why_with_past
from tests.support.objects import conf, job, node, pod, priority_class

CLASSES = (priority_class("low", 10), priority_class("high", 1000))
BEHIND_HOG = (node("a"), job("hog", 8, run_for=60), job("x", 4, at=10, run_for=30))


def test_a_job_that_has_finished_is_told_what_held_it_and_who():
    answer = why_with_past("vcjob/x", *BEHIND_HOG, until=None)
    wait = answer.longest_wait
    assert (answer.state, answer.waiting) == ("Completed", False)
    assert (wait.began, wait.ended, wait.at) == (10_000, 62_000, 36_000)
    assert leads(answer)["wait"].startswith("52s, from 10s to 1m2s. At 36s: Not enqueued by overcommit")
    assert leads(answer)["obstacles"] == "Job hog holds 8 CPUs."
    assert "advice" not in leads(answer)
    assert "hog: 8 CPUs in 8 pods on a" in lines(answer, "wait")


def test_a_job_that_has_yet_to_start_has_only_its_present_wait():
    assert why_with_past("vcjob/x", *BEHIND_HOG, until=30).longest_wait is None


def test_a_job_that_nothing_held():
    assert leads(why_with_past("vcjob/hog", *BEHIND_HOG)) == {"wait": "Only 1s."}


def test_the_wait_after_an_eviction_counts_once_it_is_over():
    jobs = job("victim", 1, cpu=8, priority="low", stop_takes=1), job("x", at=10, priority="high", run_for=60)
    documents = (*CLASSES, conf("allocate, preempt", ["priority"], ["gang", "predicates"]), node("a"), *jobs)
    assert why_with_past("vcjob/victim", *documents, until=40).longest_wait is None
    answer = why_with_past("vcjob/victim", *documents, until=100)
    assert (answer.longest_wait.began, answer.longest_wait.ended) == (11_000, 72_000)
    assert "Evicted by preempt for x at 11s" in leads(answer)["wait"]


def test_a_pod_is_told_of_its_own_wait():
    answer = why_with_past("pod/p", conf("allocate"), node("a"), job("hog", 8, run_for=60), pod("p", at=20), until=90)
    assert leads(answer)["wait"].startswith("41s, from 20s to 1m1s. At 40s:")

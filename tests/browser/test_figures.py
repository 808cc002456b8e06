"""The panels, the tables, the findings and the drawer say what the command line says, in small runs and big ones."""

import os
import random
import re

import pytest
from playwright.sync_api import expect

from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.shares import allocated
from scheduler_core.history.jobs import first_wait, jobs_of
from scheduler_core.history.usage import free_on
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.model.durations import format_duration
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.outcome import as_file
from tests.support.result_page import POLICY, draw_as_big, drawer, job, nodes, open_run, row_names, table
from tests.support.runs import PATIENT, run_of
from tests.support.sandbox_page import press, row, seek

SEEDS = range(max(1, int(os.environ.get("PROPERTY_SEEDS", 0)) // 30))  # a page is far slower than the engine
NONE = "\N{EN DASH}"


def name(ref):
    return ref.rpartition("/")[2]


def whole(text):
    return re.compile(f"^{text}$")


def tab(page, title):
    page.get_by_role("tab", name=title, exact=True).click()
    return page.get_by_role("region", name="At the playhead").get_by_role("tabpanel")


def cells(page, job_name, *columns):
    """Of a job's row in the Jobs table, by their numbers."""
    found = table(page, "Jobs").get_by_role("row").filter(has=page.get_by_role("button", name=job_name, exact=True))
    return found.locator(", ".join(f"td:nth-child({column})" for column in columns))


def check_moment(page, state):
    jobs, allocations = jobs_of(state), Allocations(state)
    waiting = {answer.object: answer for answer in explain(state).answers if answer.waiting}
    seek(page, format_duration(state.at))

    tab(page, "Jobs")
    for one in jobs:
        found = page.get_by_role("row").filter(has=page.get_by_title(one.ref, exact=True))
        told = found.locator("td:nth-child(3), td:nth-child(8)")
        wait = first_wait(one.created, one.started, one.ended)
        expect(told).to_have_text([one.state, format_duration(wait.length(state.at))])

    capacity = sum(node.data["allocatable"]["cpu"] for node in state.records["node"].values())
    queues = [queue for queue in state.records["queue"].values() if any(one.queue == queue.name for one in jobs)]
    held = {queue.name: allocated(allocations, queue)["cpu"] for queue in queues}
    waits = {queue: [one for one in jobs if one.queue == queue and one.ref in waiting] for queue in held}
    for title in "Queues", "Charts":
        panel = tab(page, title)
        if (choice := panel.get_by_role("button", name="CPU", exact=True)).count():
            choice.click()
        for queue, cpus in held.items():
            if title == "Queues":
                told = panel.get_by_role("row").filter(has=page.get_by_title(f"queue/{queue}")).locator("td")
                expect(told.nth(1)).to_have_text(whole(rf"{cpus:g}(and \d+ releasing)?"))
                rest = f"and {len(waits[queue]) - 3} more" * (len(waits[queue]) > 3)
                names = "|".join(name(one.ref) for one in waits[queue])
                listed = f"({names}){{{min(3, len(waits[queue]))}}}{rest}" if names else NONE
                expect(told.last).to_have_text(whole(listed))
            else:
                expect(panel.get_by_role("figure", name="Jobs waiting")).to_contain_text(f"{queue} {len(waits[queue])}")
                share = int(100 * cpus / capacity + 0.5)
                expect(panel.get_by_role("figure", name="Share")).to_contain_text(f"{queue} {share}%")

    machines, used = state.records["node"].values(), allocations.used
    free = sum(free_on(one.state, one.data["allocatable"]["cpu"], used[one.name]["cpu"]) for one in machines)
    expect(tab(page, "Cluster")).to_contain_text(re.compile(rf"CPU \d+ used, (\d+ releasing, )?{free:g} free"))

    for ref in list(waiting.keys() & {one.ref for one in jobs})[:1]:
        tab(page, "Jobs").get_by_title(ref, exact=True).click()
        expect(drawer(page)).to_contain_text(explain(state, ref).answers[0].text.replace("`", ""))
        press(page, "Close the selection")


@pytest.mark.parametrize("big", [False, True], ids=["small", "big"])
@pytest.mark.parametrize("seed", SEEDS)
def test_all_parts_of_the_page_agree_with_why_at_any_moment(page, submit, seed, big):
    documents = generated(seed)
    run = run_of(*documents)
    if big:
        draw_as_big(page)
    open_run(page, submit(as_file(documents).text))
    for finding in run.findings.findings[:2]:
        expect(page.get_by_role("list", name="Findings")).to_contain_text(finding.title)
    instants = sorted({change.at for change in run.changes})
    for at in random.Random(seed).choice(instants[len(instants) // 3 :]), run.outcome.at:
        check_moment(page, run.state(at))


def test_jobs_that_were_stopped_deleted_failed_or_refused_have_their_waits_and_their_findings(page, submit):
    steps = [{"at": "1m", "command": "AbortJob", "target": "vcjob/huge"}, {"at": "2m", "delete": "vcjob/gone"}]
    failing = make.job("crash", run_for=5, annotations={"playground/exit-code": "1"})
    jobs = [make.job("huge", at=5, cpu=99), make.job("gone", at=6, cpu=99), make.job("typo", queue="absent"), failing]
    open_run(page, submit(as_file([make.steps(*steps, until="1h"), make.node("n"), *jobs]).text), "?t=4m")
    expect(cells(page, "huge", 3, 8)).to_have_text(["Aborted", "55s"])
    expect(cells(page, "gone", 3, 8)).to_have_text(["Deleted", "1m54s"])
    expect(cells(page, "typo", 3, 8, 9)).to_have_text(["Refused", NONE, re.compile("absent")])
    page.get_by_role("button", name=re.compile(r"Show \d more")).click()
    for title in "vcjob/gone never started", "vcjob/crash failed", "vcjob/typo was refused":
        expect(page.get_by_role("list", name="Findings")).to_contain_text(title)


def test_past_the_end_of_a_run_that_was_stopped_all_is_as_at_its_end(page, submit):
    jobs = [make.job("a", cpu=8, run_for=600), make.job("b", at=6, cpu=8)]
    open_run(page, submit(as_file([make.steps(until="2m"), PATIENT, make.node("n"), *jobs]).text), "?t=20m")
    expect(cells(page, "b", 3, 8)).to_have_text(["Waiting", "1m54s"])
    expect(page.get_by_text("As at 2m, where the run ends.")).to_be_visible()

    ruler, bar = page.get_by_role("slider", name="Playhead").bounding_box(), row(page, "b-w-0").bounding_box()
    page.mouse.click(ruler["x"] + ruler["width"] - 3, bar["y"] + 10)
    expect(drawer(page)).to_contain_text(re.compile("at 2m.*No node has room"))


def test_what_is_not_there_at_the_playhead_gets_an_answer(page, submit):
    steps = make.steps({"at": "9s", "delete": "pod/p"})
    run = submit(as_file([make.node("n"), make.podgroup("g"), make.pod("p", at=2, group="g"), steps]).text)
    open_run(page, run, "?t=9s&select=pod/default/p")
    for title in "Why", "YAML":
        drawer(page).get_by_role("tab", name=title).click()
        expect(drawer(page)).to_contain_text("It has been gone since 9s.")
    drawer(page).get_by_role("button", name="Go to 2s").click()
    expect(drawer(page)).to_contain_text("phase: Running")
    seek(page, "1s")
    expect(drawer(page)).to_contain_text("It does not exist at 1s.")
    open_run(page, run, "?select=scheduler/volcano")
    expect(drawer(page)).to_contain_text("It is Active.")


def test_why_on_an_eviction_begins_with_the_eviction(page, submit):
    text = POLICY + nodes("node", "east") + job("batch", "0s", 4, 1, minimum=1) + job("urgent", "10s", 1, 2, "high")
    open_run(page, submit(text))
    page.get_by_role("button", name="Why: vcjob/batch lost").click()
    expect(drawer(page).locator(".answer").first).to_contain_text(re.compile("[Ee]victed.*urgent"))


@pytest.fixture(scope="module")
def two_waits(submit):
    """`train` waits for its queue until 1m, and from then on for a node."""
    raised = {"at": "1m", "patch": "queue/team", "with": {"spec": {"capability": make.resources(gpu=100)}}}
    documents = [
        make.steps({"at": "50s", "cordon": "node/b"}, raised),
        make.node("a", gpu=4),
        make.node("b", gpu=4),
        make.queue("team", capability=make.resources(gpu=4)),
        make.job("train", 2, at=5, queue="team", gpu=4),
    ]
    return submit(as_file(documents).text)


def test_fix_is_about_the_wait_in_the_drawer_and_a_double_click_makes_one_fork(page, two_waits):
    open_run(page, two_waits, "?t=30s&select=vcjob/default/train")
    press(drawer(page), "Find a fix")
    dialog = page.get_by_role("dialog", name="Fixes for train at 30s")
    expect(dialog).to_contain_text("queue team may hold 4 GPUs")
    forks = []
    page.on("request", lambda request: request.method == "POST" and forks.append(request.url))
    dialog.get_by_role("article", name="capability").first.get_by_role("button", name="Apply").dblclick(delay=40)
    expect(page.locator(f".result[aria-busy=false]:not([data-run='{two_waits['id']}'])")).to_be_visible()
    assert len([url for url in forks if "/fork/" in url]) == 1


def test_shrink_is_about_the_wait_in_the_drawer_and_its_report_is_downloaded(page, two_waits):
    open_run(page, two_waits, "?t=30s&select=vcjob/default/train")
    press(drawer(page), "Shrink")
    with page.expect_download() as download:
        press(page, "Bug report")
    assert "queue team may hold 4 GPUs" in download.value.path().read_text()


def test_an_embed_keeps_its_theme_in_its_address(page, two_waits):
    page.goto(f"/embed/{two_waits['id']}?theme=dark")
    seek(page, "9s")
    expect(page).to_have_url(re.compile(r"\?t=9s&theme=dark$"))


def test_a_big_run_keeps_finished_jobs_finds_any_pod_and_gives_the_reason_of_that_cycle(page, submit):
    text = POLICY.replace("preempt, ", "") + nodes("node", "east", count=200) + job("job", "0s", 24, 4, count=100)
    text += job("small", "0s", 1, 1, count=40)  # as these end, the numbers in the others' reasons move
    run = submit(text)
    exact = simulate(load([SourceFile("big.yaml", text)], Settings(until=95_000))).state()
    stored = page.request.get(f"/api/v1/runs/{run['id']}/why/?at=95s").json()["answers"]
    stale = next(one["object"] for one in stored if one["text"] != explain(exact, one["object"]).answers[0].text)

    draw_as_big(page)
    open_run(page, run, f"?t=95s&select={stale}")
    expect(drawer(page)).to_contain_text(explain(exact, stale).answers[0].text)
    expect(drawer(page)).not_to_contain_text("earlier cycle")

    cells(page, "job-0", 1).get_by_role("button").click()
    expect(drawer(page)).to_contain_text("Completed since 41s")
    page.get_by_label("Search by name").fill("job-99-w-23")
    expect(row_names(page)).to_have_text(["job-99", "job-99-w-23"])
    page.get_by_label("Search by name").fill("vcjob/job-98")
    expect(row_names(page)).to_have_text(["job-98"])

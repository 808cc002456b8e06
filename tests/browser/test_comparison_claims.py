"""A comparison says that nothing changes only of what was read and simulated."""

from playwright.sync_api import expect

from tests.support import objects as make
from tests.support.outcome import as_file
from tests.support.result_page import open_run

RESTARTS = {"policies": [{"event": "PodEvicted", "action": "RestartJob"}]}
BASE = [make.node("a", gpu=8), make.job("train", gpu=8, spec=RESTARTS), make.job("huge", cpu=99)]


def test_harm_an_endless_wait_and_what_was_not_read_are_shown(page, submit):
    def compare_with(*more):
        open_run(page, base, f"?compare={submit(as_file([*BASE, *more]).text)['id']}")

    base = submit(as_file(BASE).text)
    compare_with(make.steps({"at": "1h", "drain": "node/a"}, {"at": "2h", "recover": "node/a"}))
    expect(page.get_by_text("1 job is worse off in B than in A")).to_be_visible()
    expect(page.get_by_role("table", name="fate")).to_contain_text("restarts at 1h and is down for 1h")
    expect(page.get_by_role("row", name="Wait, longest")).to_contain_text("endless")

    compare_with(make.manifest("kueue.x-k8s.io/v1beta1", "ClusterQueue", "team"))
    expect(page.get_by_text("Cannot tell all that differs")).to_be_visible()
    expect(page.get_by_text("the same decisions")).to_have_count(0)

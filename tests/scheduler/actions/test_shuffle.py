import pytest

from playground.cli import main
from scheduler_core import explain, sentence
from scheduler_core.scheduler.plugin import Plugin, Reason
from tests.support.objects import conf, job, node
from tests.support.outcome import as_file, play
from tests.support.varied import install


class Odd(Plugin):
    name = "odd"

    def victim_tasks(self, running):
        self.cycle.wake_at(5000)
        due = running if self.cycle.now == 5000 else ()
        return [(task, Reason("odd", self.name, {"message": "it is odd"})) for task in due if task.index % 2]


class First(Odd):
    name = "first"

    def victim_tasks(self, running):
        return [(task, reason) for task, reason in super().victim_tasks(running) if task.index == 1]


@pytest.fixture(autouse=True)
def plugins(monkeypatch):
    install(monkeypatch, Odd, First)


@pytest.mark.parametrize(
    ("actions", "tiers", "evicted"),
    [
        ("allocate, shuffle", [["odd", "first"]], ["a-w-1", "a-w-3"]),
        ("allocate, shuffle", [["first"], ["odd"]], ["a-w-1"]),
        ("allocate, shuffle", [[{"name": "odd", "enabledVictim": False}]], []),
        ("allocate", [["odd"]], []),
    ],
)
def test_it_evicts_whom_the_first_tier_names(actions, tiers, evicted):
    assert play(conf(actions, *tiers), node("n"), job("a", 4)).evicted == evicted


def test_an_eviction_for_nobody_is_told_as_that(tmp_path, capsys):
    documents = [conf("allocate, shuffle", ["first"]), node("n"), job("a", 2)]
    run = play(*documents)
    assert sentence(run.state.evictions[0].reason) == "Evicted from node n by shuffle. Says first: it is odd."
    assert "it is odd" in str(explain(run.state, "vcjob/default/a").to_json())
    (tmp_path / "a.yaml").write_text(as_file(documents).text)
    assert main(["run", "-f", str(tmp_path / "a.yaml")]) == 0
    assert "1 pod by shuffle, at 5s." in capsys.readouterr().out

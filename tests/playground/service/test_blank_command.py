import pytest
from django.core.management import CommandError, call_command

from playground.runs.models import Run
from playground.scenarios.models import Source
from playground.storage.packing import pack_files
from scheduler_core import SourceFile
from tests.support.exposure import stored_with
from tests.support.texts import STUCK, job

SECRET = STUCK + job("third", 1, annotations="example.com/token: LEAK")


def stored_unblanked(api, text):
    run = api.create(STUCK)["run"]["id"]
    Source.objects.filter(runs=run).update(packed=pack_files([SourceFile("x.yaml", text)]), commented=None)
    return run


def test_a_text_that_cannot_be_blanked_is_named_and_the_others_are_done(api, capsys):
    unreadable, of_a_plugin = stored_unblanked(api, "a: [b"), stored_unblanked(api, SECRET.replace("LEAK", "READ"))
    Run.objects.filter(pk=of_a_plugin).update(plugins={"ours": "1.0+abc"})
    stored_unblanked(api, SECRET)
    with pytest.raises(CommandError, match="2 of the texts"):
        call_command("blank", apply=True)
    complaints = capsys.readouterr().err
    assert unreadable in complaints and f"{of_a_plugin}: left as it is: the plugin ours" in complaints
    assert (stored_with("LEAK"), stored_with("READ")) == (set(), {"scenarios_source.packed"})


def test_a_worker_that_holds_the_old_text_loses_its_claim(api, broker):
    broker.paused = True
    run = Run.objects.filter(pk=stored_unblanked(api, SECRET))
    run.update(status="running", claim="held")
    call_command("blank", apply=True)
    assert run.values_list("status", "claim").get() == ("queued", "")
    broker.deliver()
    assert (run.get().status, stored_with("LEAK")) == ("done", set())

"""The run socket in this process, where a test can change what is stored under it. tests/system has real ones."""

from playground.runs.models import Run
from playground.sockets.news import UNREAD, Subject, mark_of, read_news
from tests.support.sockets import changes_in, converse
from tests.support.texts import STUCK


def test_it_sends_the_changes_after_the_number_given(api):
    path = api.run(STUCK)
    messages, code = converse(path, "after=7")
    assert changes_in(messages) == api.read(f"{path}changes/?after=7")["changes"]
    assert (messages[-1]["run"]["status"], code) == ("done", 1000)


def test_a_run_deleted_under_its_socket_closes_it(api):
    path = api.run(STUCK)
    Run.objects.update(status="running")
    assert converse(path, "", lambda: Run.objects.all().delete())[1] == 4404


def test_a_few_queries_find_which_of_many_have_moved(api, django_assert_num_queries):
    _, advanced, edited, deleted = scenarios = [api.create(STUCK) for _ in range(4)]
    subjects = [Subject("scenario", one["id"]) for one in scenarios]
    subjects += [Subject("run", one["run"]["id"]) for one in scenarios]
    marks = {subject: mark_of(subject, run) for subject, run in read_news(dict.fromkeys(subjects, UNREAD)).items()}
    assert set(marks) == set(subjects) and read_news(marks) == {}

    Run.objects.filter(pk=advanced["run"]["id"]).update(reached=99_000)
    newest = api.json("PUT", f"scenarios/{edited['id']}/", STUCK)["run"]["id"]
    api.delete(f"scenarios/{deleted['id']}/")
    with django_assert_num_queries(3):
        news = {subject.pk: run and run.pk for subject, run in read_news(marks).items()}
    assert news == {
        advanced["run"]["id"]: advanced["run"]["id"],
        edited["id"]: newest,
        deleted["id"]: None,
        deleted["run"]["id"]: None,
    }

"""The run socket in this process, where a test can change what is stored under it. tests/system has real ones."""

import json

from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator

from playground.asgi import application
from playground.runs.models import Run
from playground.runs.news import UNREAD, Subject, mark_of, read_news
from tests.support.texts import STUCK


def converse(path, query="", after_first_page=lambda: None):
    """The socket's messages, and its close code."""

    async def listen():
        scope = {"type": "websocket", "path": f"/ws/{path}", "query_string": query.encode()}
        socket = ApplicationCommunicator(application, scope | {"headers": [(b"host", b"testserver")]})
        await socket.send_input({"type": "websocket.connect"})
        assert (await socket.receive_output(30))["type"] == "websocket.accept"
        messages = []
        while "text" in (event := await socket.receive_output(30)):
            messages.append(json.loads(event["text"]))
            if len(messages) == 2:
                await sync_to_async(after_first_page)()
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(30)
        return messages, event["code"]

    return async_to_sync(listen)()


def changes_in(messages):
    return [change for message in messages for change in message.get("changes", [])]


def test_it_sends_the_changes_after_the_number_given(api):
    path = api.run(STUCK)
    messages, code = converse(path, "after=7")
    assert changes_in(messages) == api.read(f"{path}changes/?after=7")["changes"]
    assert (messages[-1]["run"]["status"], code) == ("done", 1000)


def test_a_run_started_afresh_is_sent_again_from_its_first_change(api):
    path = api.run(STUCK)
    whole = api.read(f"{path}changes/")["changes"]
    Run.objects.update(status="running")
    meanwhile, _ = converse(path, "", lambda: Run.objects.update(status="done", generation=1))
    later, _ = converse(path, "after=7")
    for messages in meanwhile, later:
        assert changes_in(messages[messages.index({"type": "reset"}) :]) == whole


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

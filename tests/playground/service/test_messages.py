from django.db import connection
from django.test.utils import CaptureQueriesContext

from scheduler_core.analysis.messages import CAUSES


def ask(api, text):
    return api.post("/api/v1/messages/", text, content_type="application/yaml").json()["reading"]


def test_a_message_gets_its_causes_and_is_neither_stored_nor_logged(api, caplog):
    with CaptureQueriesContext(connection) as queries:
        reading = ask(api, "pod/moonshot 0/3 nodes are unavailable: 3 node(s) were unschedulable.")
    assert [cause["example"] for cause in reading["messages"][0]["causes"]] == [CAUSES["cordoned"].example]
    assert "moonshot" not in f"{queries.captured_queries}{caplog.text}"


def test_a_scenario_has_no_reading(api):
    assert ask(api, CAUSES["cordoned"].example) is None

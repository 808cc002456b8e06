"""Answers that grow with a run."""

import asyncio
import os
import threading
import time
from dataclasses import replace

import orjson
import psutil
import pytest
import yaml

from playground.api import formats
from playground.process.clients import ClientLeft, disconnected
from playground.readers import pool
from playground.readers.isolation import isolate_answer
from playground.runs import answers
from playground.runs.models import Report
from tests.support.processes import eventually, is_alive
from tests.support.texts import STUCK

ROUTES = ["objects/?at=9s", "objects/?output=yaml", "why/", "changes/?kind=pod", "figures/", "pages/?search=first"]


def test_a_reader_answers_for_a_big_run_as_the_web_process_does_for_a_small_one(api, monkeypatch):
    path = api.run(STUCK)
    small = [api.get(path + route).content for route in ROUTES]
    Report.objects.all().delete()
    monkeypatch.setattr(answers, "SMALL_RUN", 0)
    monkeypatch.setattr(answers, "state_at_hand", None)
    assert [api.get(path + route).content for route in ROUTES] == small
    assert "second" in api.json("GET", f"{path}why/?object=vcjob/secnd", status=404)["detail"]


@pytest.mark.parametrize("output", ["json", "yaml"])
def test_pages_of_objects_end_at_the_limit_and_join_up(api, settings, output):
    path = f"{api.run(STUCK)}objects/?output={output}"
    whole, items, offset = yaml.safe_load(api.get(path).content)["items"], [], "0"
    settings.LIMITS = replace(settings.LIMITS, answer_bytes=2000)
    while offset:
        page = yaml.safe_load(api.get(f"{path}&offset={offset}").content)
        assert len(orjson.dumps(page["items"][:-1])) < 2100
        items, offset = items + page["items"], page["metadata"].get("continue")
    assert items == whole and yaml.safe_load(api.get(f"{path}&offset=999").content)["items"] == []


def test_pages_of_changes_end_at_the_limit_and_join_up(api, settings):
    path = f"{api.run(STUCK)}changes/"
    whole, pages = api.read(path)["changes"], [{"last": 0, "more": True, "changes": []}]
    settings.LIMITS = replace(settings.LIMITS, answer_bytes=2000)
    while pages[-1]["more"]:
        pages.append(api.read(f"{path}?after={pages[-1]['last']}"))
    assert len(pages) > 3 and [change for page in pages for change in page["changes"]] == whole


def test_an_answer_that_has_no_pages_is_refused_past_the_limit(api, settings):
    path = api.run(STUCK)
    settings.LIMITS = replace(settings.LIMITS, answer_bytes=100)
    assert "PLAYGROUND_MAX_ANSWER_BYTES" in api.json("GET", f"{path}why/", status=413)["detail"]


@pytest.mark.parametrize("query", ["changes/?after=", "objects/?offset="])
def test_a_number_of_thirty_digits_is_refused(api, query):
    assert query.partition("?")[2][:-1] in api.json("GET", api.run(STUCK) + query + "9" * 30, status=400)["detail"]


def test_a_large_report_is_streamed_to_a_client_that_takes_no_gzip(api, monkeypatch):
    path = f"{api.run(STUCK)}overview/"
    whole = api.get(path).content
    monkeypatch.setattr(formats, "_MOST_OPENED_AT_ONCE", 0)

    async def joined(response):
        return b"".join([piece async for piece in response.streaming_content])

    assert asyncio.run(joined(api.get(path))) == whole


def test_a_reader_is_ended_when_its_client_leaves(broker, monkeypatch):
    monkeypatch.setattr(pool, "_ABANDONED_SECONDS", 0.3)
    forker = psutil.Process(isolate_answer(os.getppid)())
    readers, left = forker.children(), threading.Event()
    left.set()
    before = disconnected.set(left)
    with pytest.raises(ClientLeft):
        isolate_answer(time.sleep)(600)
    disconnected.reset(before)
    assert eventually(lambda: not all(map(is_alive, readers)), "a reader to go", 30)

"""Answers that grow with a run. Each is bounded, and only a small run's is worked out in the web process."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Concatenate, ParamSpec, TypeVar

import orjson
from django.conf import settings

from playground.environment import limit_variable
from playground.process.turns import Turns
from playground.readers.isolation import isolate_answer
from playground.runs.history import stored_changes, with_text
from playground.runs.models import Run
from playground.runs.moments import state_at_hand
from playground.storage.database import return_connection
from scheduler_core.history.objects import ObjectWriter, Selection, as_list, select
from scheduler_core.history.state import State
from scheduler_core.manifests.yaml.writing import dump_yaml

P = ParamSpec("P")
T = TypeVar("T")

# Its changes times the size of its text, since each change may be a pod with a copy of nearly all the text.
SMALL_RUN = 2_000_000
_MOST_CHANGES_SCANNED = 100_000  # for one answer, however few of them are of the kinds asked for

_in_web_process = Turns(2)


class AnswerTooLarge(Exception):
    pass


def answer(function: Callable[Concatenate[Run, P], T], run: Run, *args: P.args, **kwargs: P.kwargs) -> T:
    """The function and its arguments are pickled for a big run."""
    if run.last_seq * run.size > SMALL_RUN:
        return isolate_answer(function)(run, *args, **kwargs)
    return_connection()
    with _in_web_process.take():
        return function(run, *args, **kwargs)


def state_as_json(run: Run, at: int, read: Callable[[Run, State], Any]) -> bytes:
    body = orjson.dumps(read(run, state_at_hand(run, at)))
    if len(body) > (limit := settings.LIMITS.answer_bytes):
        variable = limit_variable("answer_bytes")
        raise AnswerTooLarge(f"The answer is over the limit of {limit:,} bytes ({variable}). Ask about one object.")
    return body


def objects_page(run: Run, at: int, selection: Selection, offset: int, limit: int, output: str) -> bytes:
    """A Kubernetes List. One that is cut short has the offset to go on from in `continue`."""
    state = state_at_hand(run, at)
    chosen = islice(select(state, selection), offset, None)
    items = list(_within_limit(map(ObjectWriter(state, run.now).write, islice(chosen, limit))))
    listed = as_list(state, [])
    if next(chosen, None):
        listed["metadata"]["continue"] = str(offset + len(items))
    if output == "json":
        return orjson.dumps(listed | {"items": list(map(orjson.Fragment, items))})
    if not items:
        return dump_yaml(listed).encode()
    # Item by item: PyYAML takes a hundred times the size of what it writes.
    head = dump_yaml(listed).removesuffix(" []\n")
    return "".join([head, "\n", *(dump_yaml([orjson.loads(item)]) for item in items)]).encode()


def changes_page(run: Run, after: int, span: tuple[int | None, int | None], kinds: list[str], limit: int) -> bytes:
    stored, last = stored_changes(run, after, *span), after

    def chosen() -> Iterator[Any]:
        nonlocal last
        for change in islice(stored, _MOST_CHANGES_SCANNED):
            last = change["seq"]
            if not kinds or change["kind"] in kinds:
                yield with_text(change)

    page = list(map(orjson.Fragment, _within_limit(islice(chosen(), limit))))
    return orjson.dumps({"changes": page, "last": last, "more": next(stored, None) is not None, "status": run.status})


def _within_limit(items: Iterable[Any]) -> Iterator[bytes]:
    """As JSON, up to the one that fills the page."""
    room = settings.LIMITS.answer_bytes
    for item in map(orjson.dumps, items):
        yield item
        if (room := room - len(item)) <= 0:
            return

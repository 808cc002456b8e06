"""get and list. These run where the history is."""

from typing import NamedTuple

import orjson

from playground.kube import warnings
from playground.kube.clock import Clock
from playground.kube.cluster import History
from playground.kube.forms import Form
from playground.kube.protocol import Answer, Json, Request, StatusError
from playground.kube.scale import ScaleForm
from scheduler_core.history.queries import Query
from scheduler_core.history.records import Record
from scheduler_core.history.undetermined import causes_of, undetermined
from scheduler_core.manifests.kinds import KINDS

# kubectl asks for that many, and for five pages a second. A server may answer with all that there is.
_KUBECTLS_PAGE = 500
_MOST_DIGITS = 18


class Paging(NamedTuple):
    limit: int | None
    follows_continue: bool
    at: int | None = None  # the first page's moment
    after: str = ""
    exact_version: int | None = None

    @classmethod
    def of(cls, request: Request, form: Form) -> "Paging":
        limit, version = request.number("limit"), request.number("resourceVersion")
        paging = cls(None if form.is_table and limit >= _KUBECTLS_PAGE else limit or None, bool(limit))
        if token := request.query.get("continue"):
            at, _, after = token.partition(".")
            if not (at.isascii() and at.isdecimal() and len(at) <= _MOST_DIGITS and after):
                raise StatusError(400, "continue key is not valid")
            return paging._replace(follows_continue=True, at=int(at), after=after)
        return paging._replace(exact_version=version if request.query.get("resourceVersionMatch") == "Exact" else None)

    def moment(self, clock: Clock) -> int:
        if self.at is not None and not clock.start <= self.at <= clock.end:
            raise StatusError(400, "continue key is not valid")
        return clock.now() if self.at is None else self.at


def get(clock: Clock, at: int, query: Query, name: str, form: Form | ScaleForm, history: History) -> Answer:
    listing, kind = history.listing(at), KINDS[query.kind]
    state, item = listing.state, listing.find(query.kind, query.namespace or "", name)
    found = undetermined(state)
    if kind.workload and isinstance(item, Record):
        found = {item.ref: causes} if (causes := causes_of(state, item.ref)) else {}
    warned = warnings.of_the_end(clock, at) + warnings.of_causes(found, query)
    if item is None:
        details = {"name": name, "group": kind.group, "kind": kind.plural}
        status = StatusError(404, f'{kind.resource} "{name}" not found', details)
        return Answer(orjson.dumps(status.to_json()), 404, warnings=warned + warnings.of_refusals(state, query, name))
    return Answer(orjson.dumps(form.single(listing.object(item), listing.date)), warnings=warned)


def list_(clock: Clock, at: int, query: Query, paging: Paging, form: Form, history: History) -> Answer:
    listing = history.listing(at)
    state, page = listing.state, listing.page(query, paging.after, paging.limit)
    if paging.exact_version not in (None, state.seq):
        raise StatusError(410, f"only the present resourceVersion, {state.seq}, can be listed")
    entries: list[object] = []
    room = history.most_bytes
    for entry in map(orjson.dumps, form.entries(listing, page.items)):
        entries.append(orjson.Fragment(entry))
        if (room := room - len(entry)) <= 0:
            break
    if len(entries) < len(page.items):
        if not paging.follows_continue:
            limit = f"the limit of {history.most_bytes:,} bytes ({history.limit_name})"
            raise StatusError(413, f"The list is over {limit}. Ask for it in pages, with `limit`.")
        page = listing.page(query, paging.after, len(entries))
    metadata: Json = {"resourceVersion": str(state.seq)}
    if page.after:
        metadata["continue"] = f"{at}.{page.after}"
    if page.remaining:
        metadata["remainingItemCount"] = page.remaining
    warned = warnings.of_the_end(clock, at) + warnings.of_causes(undetermined(state), query)
    return Answer(orjson.dumps(form.listed(entries, metadata)), warnings=warned + warnings.of_refusals(state, query))

"""What must hold of blanking, whatever the manifests."""

import re

from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Settings
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from tests.support.markers import COMMENT, MARKER, as_text, documents_of, is_kept, marked, strings

BRIEFLY = Settings(until=60_000)


def check_only_kept_fields_stay(documents, form):
    given = as_text(marked(documents), form)
    [blanked], _ = blank_secrets([given])
    [public] = without_comments([blanked])
    assert MARKER in given.text
    assert [path for path, text in strings(documents_of(public)) if MARKER in text and not is_kept(path)] == []
    assert COMMENT not in public.text
    assert re.findall(f"{COMMENT}.*", blanked.text) == re.findall(f"{COMMENT}.*", given.text) or form in (
        "flow",
        "json",
    )
    assert given.text.count("\n") == blanked.text.count("\n") == public.text.count("\n")
    assert blank_secrets([blanked]) == ((blanked,), [])


def check_the_run_is_the_same(documents, form):
    given = as_text(marked(documents, spare=is_kept), form)
    public = without_comments(blank_secrets([given])[0])
    assert MARKER not in public[0].text
    local, linked = (simulate(load(files, BRIEFLY)) for files in ([given], public))
    assert [change.to_json() for change in local.changes] == [change.to_json() for change in linked.changes]
    assert local.problems == linked.problems
    # Only `load` blanks, so this run has every value.
    assert _fates(simulate(read_scenario([given], BRIEFLY))) == _fates(linked)


def _fates(run):
    state = run.state()
    return [(job.ref, job.fate()) for job in jobs_of(state)], sorted(state.refusals)

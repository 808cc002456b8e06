"""Nothing but the kept fields reaches the database, a log or an answer."""

import pytest

from playground.texts.forms import Packed
from playground.texts.reading import Options, read
from scheduler_core import InputError, SourceFile, load
from scheduler_core.manifests.limits import Limits
from tests.support.api import Api
from tests.support.exposure import answers, check_the_service_keeps_no_marker, routes_with, stored_with
from tests.support.markers import FORMS, LEAKS, MARKER, marked_cases, with_hiding_places
from tests.support.texts import STUCK, job, script

CONFIGMAP = """---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data: {volcano-scheduler.conf: "%s"}
"""
SLIPS = {
    "text for a list": job("a", 1).replace("  tasks:\n", f"  policies: {MARKER}\n  tasks:\n"),
    "a list for text": job("a", 1, queue=f"[{MARKER}]"),
    "text for a mapping": job("a", 1).replace('{requests: {cpu: "1"}}', MARKER),
}
MISTAKES = {
    **{name: text.replace("name: a", "uid: u\n  name: a", 1) for name, text in SLIPS.items()},  # a dump is not refused
    "prose": f"---\nhello {MARKER}\n",
    "no kind": f"---\nname: {MARKER}\nreplicas: 2\n",
    "a configuration that is not YAML": CONFIGMAP % f"actions: [{MARKER}",
    "a configuration that is prose": CONFIGMAP % MARKER,
    "text for a tier": CONFIGMAP % f"{{actions: allocate, tiers: [{MARKER}]}}",
    "an unknown step": script(f"{{steps: [{{at: 1s, apply: {MARKER}}}]}}"),
}


@pytest.mark.parametrize(("seed", "form"), marked_cases(len(FORMS)))
def test_a_marker_is_neither_stored_nor_sent_and_a_comment_reaches_its_owner_alone(api, caplog, seed, form):
    assert check_the_service_keeps_no_marker(api, caplog, with_hiding_places(seed), form)


@pytest.mark.parametrize("name", ["secrets-dump.yaml", "secrets-handwritten.yaml"])
def test_no_credential_of_a_realistic_upload_is_stored(api, name):
    text = (LEAKS / name).read_text()
    created = api.create(text.replace("image: x", "image: kept-image"))
    assert "LEAK" in text and "secrets-blanked" in [warning["code"] for warning in created["warnings"]]
    assert routes_with("LEAK", answers(Api(), created, {"fork/": None})) == stored_with("LEAK") == set()
    assert {"scenarios_source.packed", "scenarios_job.manifest", "runs_chunk.packed"} <= stored_with("kept-image")


@pytest.mark.parametrize("mistake", MISTAKES)
@pytest.mark.parametrize("options", [Options(), Options(mask=True), Options(default_release="v1.9.0")])
def test_a_mistake_is_named_as_it_was_written_and_not_as_it_was_blanked(mistake, options):
    files = [SourceFile("x.yaml", STUCK + MISTAKES[mistake])]
    with pytest.raises(InputError) as local:
        load(files)
    with pytest.raises(InputError) as uploaded:
        read(Packed.of(files), options, Limits())
    assert uploaded.value.problems == local.value.problems


@pytest.mark.parametrize("slip", SLIPS)
def test_the_refusal_of_a_blanked_value_does_not_quote_it(api, slip):
    warnings = api.create(STUCK + SLIPS[slip])["warnings"]
    assert "refused" in [warning["code"] for warning in warnings]
    assert MARKER not in str(warnings) and stored_with(MARKER) == set()


def test_only_its_sender_is_told_of_it(api, caplog):
    caplog.set_level("INFO", "playground")
    run = api.run(STUCK)
    for route in "scenarios/", f"{run}fork/", f"{run}try/":
        assert MARKER in api.json("POST", route, MISTAKES["text for a list"], 400)["detail"]
    assert stored_with(MARKER) == set() and MARKER not in str([vars(record) for record in caplog.records])

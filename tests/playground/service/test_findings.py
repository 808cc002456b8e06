import pytest

from tests.support import bad_runs
from tests.support.outcome import as_file
from tests.support.runs import run_of


@pytest.mark.parametrize("kind", ["passed-over", "evict-each-other", "idle-gpus"])
def test_a_stored_run_has_the_findings_that_python_gives(api, kind):
    documents = bad_runs.BY_KIND[kind]()
    findings = api.read(f"{api.run(as_file(documents).text)}findings/")["findings"]
    expected = run_of(*documents, until=None).findings.to_json()["findings"]
    assert [one for one in findings if "id" in one] == [one for one in expected if "id" in one]
    assert kind in [one["kind"] for one in findings]

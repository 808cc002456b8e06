"""Markers in other people's manifests."""

import pytest

from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.simulation.loading import load
from tests.support.blanking import check_only_kept_fields_stay, check_the_run_is_the_same
from tests.support.exposure import check_the_service_keeps_no_marker
from tests.support.markers import documents_of


@pytest.fixture(scope="module")
def wild(shared):
    files = [decode(path.name, path.read_bytes()) for path in sorted(shared.glob("wild/*.[yj]*"))]
    assert files
    filled = [fill_missing([file], find_missing(load([file]))) for file in files]
    return [[document for file in files for document in documents_of(file)] for files in filled]


@pytest.mark.parametrize("check", [check_only_kept_fields_stay, check_the_run_is_the_same])
def test_blanking_holds_on_every_wild_file(wild, check):
    for documents in wild:
        check(documents, "block")


def test_the_service_stores_logs_and_answers_no_marker_of_any(wild, api, caplog):
    assert any([check_the_service_keeps_no_marker(api, caplog, documents, "block") for documents in wild])  # noqa: C419

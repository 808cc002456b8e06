from playground.runs.models import Run
from scheduler_core.analysis.traps import TRAPS

EXAMPLE = TRAPS["predicate-error-cache"].example


def test_why_names_the_trap_from_the_stored_run(api):
    [answer] = api.read(f"{api.run(EXAMPLE)}why/?object=vcjob/train")["answers"]
    assert [trap["name"] for trap in answer["traps"]] == ["predicate-error-cache"]


def test_check_lists_the_open_traps_with_their_examples(api):
    path = f"{api.run(EXAMPLE)}check/"
    result = api.read(path)
    [trap] = result["traps"]
    assert (result["verdict"], trap["holds"], trap["example"]) == ("open", ["vcjob/default/train"], EXAMPLE)
    assert api.read(f"{path}?accept=predicate-error-cache&accept=eaten-guarantee")["verdict"] == "clear"
    api.json("GET", f"{path}?accept=nothing", status=400)


def test_a_stored_configuration_that_turns_the_cache_off_is_not_open(api):
    off = "    configurations: [{name: allocate, arguments: {predicateErrorCacheEnable: false}}]\n    tiers:"
    assert "predicate-error-cache" in api.read(f"{api.run(EXAMPLE.replace('    tiers:', off))}check/")["notOpen"]


def test_a_run_that_was_stopped_has_no_verdict(api):
    path = api.run(EXAMPLE)
    Run.objects.update(status="cancelled", stopped={"code": "cancelled", "message": "It was cancelled."})
    api.json("GET", f"{path}check/", status=409)

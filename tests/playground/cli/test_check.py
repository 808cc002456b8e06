import json

import pytest

from scheduler_core.analysis.traps import TRAPS
from tests.support import objects as make

SAFE = make.conf(allocate={"predicateErrorCacheEnable": False})
CLUSTER = [make.node("n"), make.queue("a")]


def test_an_open_trap_is_listed_with_what_to_do_and_fails(cli, save):
    save("cluster.yaml", make.conf(), *CLUSTER)
    code, out, _ = cli("check -f cluster.yaml")
    assert code == 1
    assert "On Volcano v1.15.1, this is open to 1 known trap." in out
    assert "What to do: Set predicateErrorCacheEnable: false" in out
    assert "check --example predicate-error-cache" in out
    assert "What to do: Upgrade to v1.10.0 or later" in cli("check -f cluster.yaml --volcano v1.9.0").out


def test_an_accepted_trap_is_listed_and_passes(cli, save):
    save("cluster.yaml", make.conf(), *CLUSTER)
    code, out, _ = cli("check -f cluster.yaml --accept predicate-error-cache -o json")
    [trap] = json.loads(out)["traps"]
    assert (code, trap["name"], trap["accepted"]) == (0, "predicate-error-cache", True)


@pytest.mark.parametrize(("documents", "code", "said"), [(CLUSTER, 0, "open to none of"), ([], 3, "Cannot tell")])
def test_it_passes_only_what_it_could_check(cli, save, documents, code, said):
    save("cluster.yaml", SAFE, *documents)
    done = cli("check -f cluster.yaml")
    assert (done.code, said in done.out) == (code, True)


@pytest.mark.parametrize("line", ["check", "check --example nope", "check --example lost-devices -f x.yaml"])
def test_bad_usage(cli, line):
    assert cli(line).code == 2


@pytest.mark.parametrize("trap", TRAPS)
def test_a_printed_example_runs_and_why_names_its_trap(cli, tmp_path, trap):
    (tmp_path / "example.yaml").write_text(cli(f"check --example {trap}").out)
    assert cli("run -f example.yaml").code == 0
    assert TRAPS[trap].thread in cli("why -f example.yaml").out


def test_the_cache_is_turned_off_on_a_dump_in_which_the_gang_has_long_waited(cli, tmp_path):
    (tmp_path / "example.yaml").write_text(TRAPS["predicate-error-cache"].example)
    (tmp_path / "dump.yaml").write_text(cli("get all,configmap,node -A -f example.yaml -o yaml").out)
    found = json.loads(cli("fix train -f dump.yaml -o json").out)["fixes"]
    [fix] = [one for one in found if one["kind"] == "error-cache"]
    assert "predicateErrorCacheEnable: false" in fix["kubectl"]
    (tmp_path / "fixed.yaml").write_text(fix["scenario"])
    [job] = json.loads(cli("run -f fixed.yaml -o json").out)["jobs"]
    assert (job["state"], sum(job["nodes"].values())) == ("Running", 8)

"""Stand-ins and outside actions through the API, and `compare --share`."""

import json

import pytest

from playground.api.instance import _packed_catalogue
from playground.cli import main, sending
from tests.support.objects import conf, job, node, queue
from tests.support.outcome import as_file
from tests.support.packages import SMALL_FIRST

RIVALS = [node("only", 4), job("big", 4, run_for=20), job("small", 1, run_for=10)]
TEXT = as_file(RIVALS).text
KEY = "stand-in/pr-1/priority"
SHARE = "--share --server http://testserver"


@pytest.fixture(autouse=True)
def installed(site, monkeypatch):
    # A reader's process would not see what a test installs.
    monkeypatch.setattr("playground.runs.saving.isolate", lambda size, function: function)
    site.install("pr-1", SMALL_FIRST, ["priority"])
    _packed_catalogue.cache_clear()
    yield
    _packed_catalogue.cache_clear()


@pytest.fixture
def sent(api, monkeypatch):
    texts = []

    def ask(server, route, text=None):
        texts.extend([text] if text else [])
        return api.create(text) if text else api.read(route)

    monkeypatch.setattr(sending, "ask", ask)
    return texts


@pytest.fixture
def compare(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, **files):
        for name, documents in ({"base": RIVALS} | files).items():
            (tmp_path / name).write_text(as_file(documents).text)
        return main(["compare", "-f", "base", *line.split()]), *capsys.readouterr()

    return run


def fates(comparison):
    return sorted((row["job"].rpartition("/")[2], row["change"]) for row in comparison["fates"])


def opened(api, link):
    base, _, other = link.rpartition("/")[2].partition("?compare=")
    return api.json("POST", f"runs/{base}/compare/", {"with": [other]})["result"]


def dumped(document):
    return document | {"metadata": document["metadata"] | {"uid": document["metadata"]["name"][::-1]}}


def test_a_variant_or_an_upload_chooses_and_the_run_records_it(api):
    base, chosen = api.run(TEXT), api.create(TEXT, "standIn=pr-1")["run"]
    assert api.read(base)["plugins"] == {} and chosen["plugins"][KEY] == api.read("catalogue/")["plugins"][KEY]
    result = api.json("POST", f"{base}compare/", {"variants": [{"standIns": ["pr-1"]}]})["result"]
    assert [(run["label"], list(run["plugins"])) for run in result["runs"]][1] == ("stand-in=pr-1", [KEY])
    assert fates(result) == [("big", "later"), ("small", "earlier")]
    back = api.json("POST", f"runs/{chosen['id']}/compare/", {"variants": [{"standIns": []}, {"seed": 1}]})["result"]
    assert [list(run["plugins"]) for run in back["runs"]] == [[KEY], [], [KEY]]
    assert api.json("POST", f"runs/{chosen['id']}/fork/?standIn=none", None, 201)["run"]["plugins"] == {}


def test_a_choice_that_is_not_installed_is_refused(api, compare):
    base = api.run(TEXT)
    assert "pr-2" in api.json("POST", f"{base}compare/", {"variants": [{"standIns": ["pr-2"]}]}, 400)["detail"]
    assert "pr-2" in api.json("POST", f"{base}fork/?standIn=pr-2", None, 400)["detail"]
    code, _, err = compare("--with stand-in=pr-2")
    assert code == 2 and "no stand-in of 'pr-2' is installed" in err


def test_an_error_is_named_in_stopped_and_in_the_terminal(api, site, compare):
    code = "class Ours(Action):\n    name = 'tidy'\n    def execute(self): 1 / (self.view.now - 1000)\n"
    site.install("tidy", code, actions=["tidy"])
    tiers = conf("enqueue, allocate, tidy", ["gang"])
    message = "the action tidy failed in execute at 1s: ZeroDivisionError: division by zero (tidy.py:6)"
    run = api.read(api.run(as_file([tiers, *RIVALS]).text))
    assert (run["stopped"], list(run["plugins"])) == ({"code": "plugin-error", "message": message}, ["action/tidy"])
    assert run["progress"]["changes"] > 0
    code, _, err = compare("--with tidy", tidy=[tiers])
    assert code == 2 and err.startswith("Traceback") and err.endswith(f"error: tidy: {message}\n")


def test_the_link_opens_the_same_comparison_even_after_the_code_has_changed(api, site, sent, compare):
    code, out, _ = compare(f"--seed 3 --volcano v1.14.4 --with stand-in=pr-1 {SHARE} --yes -o json")
    ours = json.loads(out)
    assert code == 0 and fates(ours) == [("big", "later"), ("small", "earlier")]
    for _ in range(2):
        theirs = opened(api, ours["url"])
        assert (theirs["fates"], theirs["metrics"]) == (ours["fates"], ours["metrics"])
        assert [(run["seed"], run["release"], run["plugins"]) for run in theirs["runs"]] == [
            (3, "v1.14.4", run["plugins"]) for run in ours["runs"]
        ]
        site.install("pr-1", "class Ours(find_plugin('priority')): pass", ["priority"])


@pytest.mark.parametrize(
    ("theirs", "said"),
    [
        ({"plugins": {}}, "lacks priority from pr-1 1.0+"),
        ({"plugins": {KEY: "0.9+a"}}, "has priority from pr-1 0.9+a, where this run has"),
        ({"engine": "1"}, "has another engine"),
    ],
)
def test_nothing_is_sent_to_a_server_without_the_code(api, compare, monkeypatch, theirs, said):
    monkeypatch.setattr(sending, "ask", lambda server, route: api.read(route) | theirs)
    code, out, err = compare(f"--with stand-in=pr-1 {SHARE} --yes")
    assert code == 2 and said in err and "The fate of 2 jobs" in out and "/r/" not in out


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (SHARE, 2),
        ("--share --dry-run", 0),
        ("--yes", 2),
        (f"{SHARE} -y --seeds 2", 2),
        (f"{SHARE} -y --with seed=1", 2),
    ],
)
def test_nothing_leaves_without_consent_or_for_more_than_two_runs(sent, compare, line, code):
    assert (compare(f"--with stand-in=pr-1 {line}")[0], sent) == (code, [])


@pytest.mark.parametrize("mask", ["", "--no-mask"])
def test_a_dump_is_masked_alike_on_both_sides_and_what_the_change_deletes_is_in_the_link(api, sent, compare, mask):
    capped, spare = queue("payroll", capability={"cpu": "1"}), queue("spare")
    secret = job("salaries", 2, at=5, queue="payroll", annotations={"example.com/key": "hunter2"})
    files = {
        "base": [*map(dumped, [node("vault-1"), capped, spare]), secret, job("audit", at=5, queue="spare")],
        "before": [capped, spare],
        "after": [queue("payroll"), queue("archive")],
    }
    _, out, _ = compare(f"--with after --before before {SHARE} --yes {mask} -o json", **files)
    ours = json.loads(out)
    assert fates(ours) == [("audit", "no-longer-starts"), ("salaries", "starts")]
    assert sorted((ours["table"].get(name, name), how) for name, how in fates(opened(api, ours["url"]))) == fates(ours)
    leaked = [word for word in ("hunter2", "payroll", "archive") if word in "".join(sent)]
    assert leaked == (["payroll", "archive"] if mask else [])


def test_a_change_to_what_is_not_read_is_not_shared_as_no_change(sent, compare):
    unknown = {"apiVersion": "example.com/v1", "kind": "Policy", "metadata": {"name": "p"}}
    code, _, err = compare(f"--with after --before before {SHARE} -y", before=[unknown], after=[queue("q")])
    assert (code, sent) == (2, []) and "a link could not show this" in err

import gzip
import re

import pytest

from tests.support.texts import STUCK, script

PAGE = '<html><head><meta name="csp-nonce" content="CSP_NONCE"><title>Volcano Playground</title></head></html>'


@pytest.fixture(autouse=True)
def frontend(settings, tmp_path):
    settings.FRONTEND_DIR = tmp_path / "app"
    (tmp_path / "app/assets").mkdir(parents=True)
    (tmp_path / "app/index.html").write_text(PAGE)
    (tmp_path / "app/assets/main-1a2b.js").write_text("export {};")


def test_a_link_previews_with_its_title_and_first_finding(api):
    run = api.create(STUCK + script("{title: Over quota}"))["run"]
    page = api.get(f"/r/{run['id']}").text
    assert "<title>Over quota · Volcano Playground</title>" in page
    assert re.search(r'og:description" content="Simulated on Volcano v1.15.1\. [^"]*second', page)


@pytest.mark.parametrize("where", ["r", "embed"])
def test_a_title_stays_text(api, where):
    text = r"""'"></title><script>alert(1)</script> \1 CSP_NONCE'"""
    run = api.create(STUCK + script(f"{{title: {text}, description: {text}}}"))["run"]
    page = api.get(f"/{where}/{run['id']}").text
    assert "<script" not in page and r"&lt;/script&gt; \1 CSP_NONCE" in page


def test_only_the_embed_may_be_framed_and_no_page_runs_inline_script(api):
    run = api.create(STUCK)["run"]["id"]
    link, embed = api.get(f"/r/{run}"), api.get(f"/embed/{run}")
    assert "frame-ancestors 'none'" in link["Content-Security-Policy"] and link["X-Frame-Options"] == "DENY"
    assert "frame-ancestors" not in embed["Content-Security-Policy"] and "X-Frame-Options" not in embed
    for response in link, embed:
        nonce = re.search(r'csp-nonce" content="(.+?)"', response.text)[1]
        assert f"script-src 'self'; style-src 'self' 'nonce-{nonce}'" in response["Content-Security-Policy"]


def test_what_is_not_there_is_the_app_for_a_browser_and_json_for_a_script(api):
    assert (api.get("/r/absent").status_code, api.get("/r/absent")["Content-Type"][:9]) == (404, "text/html")
    assert "deleted" in api.json("GET", "runs/absent/", status=404)["detail"]
    assert api.get("/api/v1/")["Location"] in api.json("GET", "no/such/route/", status=404)["detail"]


def test_assets_are_compressed_and_only_assets_are_served(api, tmp_path):
    response = api.get("/static/app/assets/main-1a2b.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.content) == b"export {};" and "javascript" in response["Content-Type"]
    (tmp_path / "private.txt").write_text("private")
    assert api.get("/static/app/../private.txt").status_code == 400


def test_the_api_page_loads_only_from_here(api):
    addresses = re.findall(r'(?:src|href|data-schema)="(?!data:)(.+?)"', api.get("docs/").text)
    assert len(addresses) == 6 and {api.get(address).status_code for address in addresses} == {200}


def test_without_a_built_frontend_the_page_says_how_to_build_it(api, tmp_path):
    (tmp_path / "app/index.html").unlink()
    assert "npm run build" in api.get("/").text


def test_metrics_count_work_and_name_no_link(api):
    run = api.create(STUCK)["run"]["id"]
    api.read(f"runs/{run}/")
    metrics = api.get("/metrics").text
    assert 'playground_work{kind="run",status="done"} 1.0' in metrics
    assert 'route="run-detail"' in metrics and run not in metrics


def test_the_catalogue_has_what_the_forms_need(api):
    catalogue = api.read("catalogue/")
    switches = {switch["name"]: (switch["since"], switch["releases"]) for switch in catalogue["switches"]}
    assert switches["highest-tier-default"] == ("v1.12.0", "from v1.12.0, before v1.14.0")
    assert switches["releasing-failed"] == (None, "proposed")
    assert {*catalogue["releases"], "v1.9.1"} <= {*catalogue["offeredReleases"]}
    assert "allocate" in catalogue["defaultConfiguration"] and "vcjob" in [kind["name"] for kind in catalogue["kinds"]]

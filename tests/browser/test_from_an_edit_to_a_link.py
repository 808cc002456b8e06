"""The steps of docs/plugins.md, as they are written there."""

import os
import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.support.packages import write_examples
from tests.support.sandbox_page import press
from tests.support.server import Server, clean_environment

PAGE = Path(__file__).parents[2] / "docs/plugins.md"


def test_a_change_to_a_built_in_plugin_becomes_a_link(page, server, tmp_path):
    write_examples(PAGE, tmp_path)
    section = PAGE.read_text().partition("## Trying a change")[2].partition("\n## ")[0]
    install, compare, share = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL)).splitlines()
    site = tmp_path / "site"
    path = {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))}
    env = clean_environment() | path | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def shell(line, **more):
        return subprocess.run(line, shell=True, cwd=tmp_path, env=env | more, capture_output=True, text=True)

    installed = shell(f"{install} --target site --no-build-isolation --no-index")
    assert installed.returncode == 0, installed.stderr
    assert re.search(r"vcjob/small +starts earlier", shell(compare).stdout)
    refused = shell(share, SERVER=server.url)
    assert refused.returncode == 2 and "lacks priority from small-first" in refused.stderr

    with Server(tmp_path / "server", env=path) as own:
        link = shell(share, SERVER=own.url).stdout.splitlines()[-1]
        for opened in link, link.partition("?")[0]:
            page.goto(opened)
            if opened != link:
                press(page, "Compare")
                page.get_by_role("form", name="With a stand-in").get_by_role("button").click()
            expect(page.get_by_role("region", name="A · built-in priority")).to_be_visible()
            expect(page.get_by_role("region", name="B · priority from small-first")).to_be_visible()
            expect(page.get_by_role("table", name="fate").get_by_role("row", name="small")).to_contain_text("earlier")
        page.goto("about:blank")

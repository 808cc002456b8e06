import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx

from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def build_without_node(folder):
    source, programs = folder / "source", folder / "bin"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*cache", ".git", ".venv", "node_modules", "__pycache__")
    )
    shutil.rmtree(source / "playground/web/static/app", ignore_errors=True)
    programs.mkdir()
    for name in "sh", "env", "uname":
        (programs / name).symlink_to(shutil.which(name))
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, source]
    subprocess.run(build, env=os.environ | {"PATH": str(programs)}, check=True)
    return next(folder.glob("*.whl"))


def test_a_wheel_built_without_node_serves_the_playground(tmp_path, monkeypatch):
    installed = tmp_path / "installed"
    with zipfile.ZipFile(build_without_node(tmp_path)) as wheel:
        wheel.extractall(installed)
    (installed / "playground/web/static/app/witness.txt").write_text("from the wheel")
    monkeypatch.chdir(installed)
    monkeypatch.delenv("PLAYGROUND_FRONTEND_DIR", raising=False)

    with Server(tmp_path / "server") as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        assert client.get("/static/app/witness.txt").text == "from the wheel"
        script = next((installed / "playground/web/static/app/assets").glob("index-*.js")).name
        assert script in client.get("/").text
        assert client.get(f"/static/app/assets/{script}").is_success
        assert "zombie" in client.get("/api/v1/lessons/").text
        assert client.get("/api/v1/docs/").is_success

import io
import json
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from playground.cli import progress
from playground.cli.dispatch import COMMANDS
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.outcome import as_file

WORLD = [make.node("n"), make.job("train")]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(cli, command):
    assert COMMANDS[command] in cli("").out
    code, out, _ = cli(f"{command} --help")
    assert (code, out.startswith(f"usage: volcano-playground {command}")) == (0, True)


def test_only_serve_imports_django():
    others = [name for name in COMMANDS if name != "serve"]
    script = (
        f"import sys, playground.cli.dispatch as d; [*map(d.command_parser, {others})]; print('django' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_files_folders_and_standard_input_add_up(cli, save, monkeypatch, tmp_path):
    save("nodes.yaml", make.node("n"))
    save("jobs/a.yml", make.job("a"))
    save("jobs/b.YAML", make.job("b"))
    (tmp_path / "jobs/notes.txt").write_text("not: [yaml")
    piped = as_file([make.job("c")]).text.replace("\n", "\r\n").encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    jobs = json.loads(cli("run -f nodes.yaml -f jobs -f - -o json").out)["jobs"]
    assert [job["object"] for job in jobs] == ["vcjob/default/a", "vcjob/default/b", "vcjob/default/c"]


def test_a_share_link_is_read_from_its_source_route(cli, tmp_path):
    class Site(SimpleHTTPRequestHandler):
        extensions_map = {".html": "text/yaml"}

    source = tmp_path / "api/v1/runs/abc/source/index.html"
    source.parent.mkdir(parents=True)
    source.write_text(as_file(WORLD).text)
    with HTTPServer(("127.0.0.1", 0), partial(Site, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}"
        found, absent, page = (cli(f"run -f {site}{path}") for path in ("/r/abc?at=9s#x", "/r/other", "/api/"))
        server.shutdown()
    assert (found.code, "vcjob/train" in found.out) == (0, True)
    assert (absent.code, f"cannot fetch {site}/r/other" in absent.err) == (2, True)
    assert (page.code, "is a web page" in page.err) == (2, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-f absent.yaml", "absent.yaml: No such file"),
        ("-f empty", "empty holds no .yaml"),
        ("-f broken.yaml", "broken.yaml:2"),
        ("-f x.yaml --until 5", "write it like 90s"),
        ("-f x.yaml --until 100000h", "the limit is"),
        ("-f x.yaml --volcano v1.2", "too old"),
        ("-f x.yaml --switch nope=on", "there is no switch 'nope'"),
        ("-f x.yaml --switch releasing-failed", "releasing-failed=on"),
        ("-f x.yaml --seed 99999999999999999999", "--seed"),
    ],
)
def test_bad_input_exits_2_with_its_cause(cli, save, tmp_path, words, message):
    save("x.yaml", *WORLD)
    (tmp_path / "empty").mkdir()
    (tmp_path / "broken.yaml").write_text("kind: Node\n\tmetadata: {}\n")
    code, out, err = cli(f"run {words}")
    assert (code, out) == (2, "")
    assert message in err


def test_a_file_past_the_limit_is_refused(cli, save, monkeypatch):
    save("x.yaml", *WORLD)
    monkeypatch.setenv("PLAYGROUND_MAX_INPUT_BYTES", "100")
    code, _, err = cli("run -f x.yaml")
    assert (code, "PLAYGROUND_MAX_INPUT_BYTES" in err) == (2, True)


def test_assumptions_stand_above_a_result_and_out_of_json(cli, save):
    save("x.yaml", *WORLD)
    assert cli("run -f x.yaml --volcano v1.9.1").out.startswith("note: Volcano v1.9.1")
    _, out, err = cli("get pods -f x.yaml --volcano v1.9.1 -o json")
    assert (json.loads(out)["kind"], err.startswith("note: Volcano v1.9.1")) == ("List", True)


def test_what_is_missing_is_named_and_added_on_request(cli, save):
    save("x.yaml", make.job("train", queue="research"))
    assert "names the Queue research, which is not in the input; --fill-missing adds" in cli("run -f x.yaml").out
    out = cli("run -f x.yaml --fill-missing").out
    assert "added a queue" in out
    assert "1 job: 1 running" in out


@pytest.mark.parametrize(
    ("extra", "failure"),
    [
        (make.conf("enqueue, allocate", ["gang", {"name": "drf", "enabeld": True}]), "1 warning"),
        (make.job("wrong", minimum=5), "vcjob/default/wrong was refused"),
    ],
)
@pytest.mark.parametrize("command", ["run", "get pods", "compare --seeds 2"])
def test_strict_fails_what_is_otherwise_let_through(cli, save, command, extra, failure):
    save("x.yaml", *WORLD)
    save("extra.yaml", extra)
    assert cli(f"{command} -f x.yaml --strict").code == cli(f"{command} -f x.yaml -f extra.yaml").code == 0
    code, _, err = cli(f"{command} -f x.yaml -f extra.yaml --strict")
    assert (code, failure in err.partition("--strict")[2]) == (1, True)


@pytest.mark.parametrize("output", ["text", "json", "yaml"])
def test_users_text_cannot_drive_the_terminal(cli, save, output):
    title = "a\x1b[2Jb\x9bc\u202ed\re"
    save("x.yaml", *WORLD, make.steps(title=title))
    out = cli(f"run -f x.yaml -o {output}").out
    assert not set(out) & set("\x1b\x9b\u202e\r")
    assert "[2Jb" in out
    assert output != "json" or json.loads(out)["title"] == title


def test_progress_is_shown_on_a_terminal_and_then_wiped(cli, save, monkeypatch):
    save("x.yaml", *WORLD)
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    assert cli("run -f x.yaml").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    err = cli("run -f x.yaml").err
    assert ("Simulated 0s" in err, err.split("\r")[-2].strip()) == (True, "")


def test_ctrl_c_leaves_no_traceback(cli, save, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    save("x.yaml", *WORLD)
    monkeypatch.setattr(Simulation, "advance", interrupted)
    assert cli("run -f x.yaml") == (130, "", "Interrupted.\n")


def test_a_closed_pipe_ends_it_quietly(save, tmp_path):
    save("x.yaml", *WORLD)
    words = [sys.executable, "-m", "playground.cli", "get", "all", "-f", tmp_path / "x.yaml"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)

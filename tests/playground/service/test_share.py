import io
import json
from urllib.request import Request

import pytest

from playground.cli import main, sending
from playground.cli.credentials import authorised
from tests.support.exposure import stored_with
from tests.support.markers import LEAKS
from tests.support.texts import STUCK

SERVER = "http://testserver"
SECRET = "hunter2"
TYPED = STUCK.replace("image: busybox", f"image: busybox, env: [{{name: KEY, value: {SECRET}}}]")
DUMP = (
    TYPED + "---\napiVersion: v1\nkind: Node\nmetadata: {name: payroll-1, uid: a1}\nstatus: {allocatable: {cpu: 1}}\n"
)


@pytest.fixture
def sent(api, monkeypatch):
    """The texts that left, on their way to the API in this process."""
    texts = []

    def upload(server, text, comments):
        texts.append(text)
        return api.create(text, "comments=true" * comments)

    monkeypatch.setattr(sending, "upload", upload)
    return texts


@pytest.fixture
def command(tmp_path, capsys):
    def run(text, *options, yes=True):
        (tmp_path / "x.yaml").write_text(text)
        code = main(["share", "-f", str(tmp_path), "--server", SERVER, *options, *["--yes"] * yes])
        return code, *capsys.readouterr()

    return run


def test_it_prints_the_link_alone_and_no_secret_leaves(api, sent, command):
    code, out, err = command(TYPED, "--seed", "5")
    assert code == 0 and out.startswith(f"{SERVER}/r/") and out.count("\n") == 1
    assert SECRET not in sent[0] and "real names" in err
    assert api.read(f"runs/{out.strip().rpartition('/')[2]}/")["seed"] == 5


def test_a_dump_is_masked_unless_told_otherwise(sent, command):
    _, out, _ = command(DUMP, "-o", "json")
    assert "payroll" not in sent[0] and any("payroll" in name for name in json.loads(out)["table"].values())
    command(DUMP, "--no-mask")
    assert "payroll-1" in sent[1] and SECRET not in sent[1]


def test_a_dry_run_shows_exactly_what_would_leave(sent, command):
    _, shown, _ = command(DUMP, "--dry-run")
    assert sent == []
    command(DUMP)
    assert sent == [shown]


def test_a_kubeconfig_in_the_folder_is_named_and_its_key_stays(sent, command, tmp_path):
    (tmp_path / "kubeconfig.yaml").write_text(
        f"apiVersion: v1\nkind: Config\nusers:\n- name: admin\n  user: {{client-key-data: {SECRET}}}\n"
    )
    assert "Config (1)" in command(STUCK)[2]
    assert SECRET not in sent[0] and "admin" not in sent[0]


def test_comments_leave_only_when_asked(sent, command):
    command(f"# {SECRET}\n{STUCK}")
    command(f"# {SECRET}\n{STUCK}", "--comments")
    assert [SECRET in text for text in sent] == [False, True]


@pytest.mark.parametrize("text", [STUCK, DUMP])
def test_off_a_terminal_nothing_leaves_without_yes(sent, command, monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    code, _, err = command(text, yes=False)
    assert (code, sent) == (2, []) and "What leaves" in err and "--yes" in err


def test_a_piped_dump_leaves_only_with_consent_and_then_all_masked(sent, monkeypatch):
    def piped(*options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO((LEAKS / "mask-leftovers.yaml").read_bytes())))
        return main(["share", "-f", "-", "--server", SERVER, *options])

    assert (piped(), sent) == (2, [])
    assert piped("--yes") == 0
    private = ["acmebank", "projectx", "123456789012", "4417123", "globex", "swordfish", "41111111", "ip-10-1-2-3"]
    assert [word for word in private if word in sent[0] or stored_with(word)] == []


@pytest.mark.parametrize(("answers", "code", "uploads"), [("s\ny\n", 0, 1), ("n\n", 1, 0), ("", 1, 0)])
def test_on_a_terminal_it_asks_before_anything_leaves(sent, command, monkeypatch, answers, code, uploads):
    terminal = io.StringIO(answers)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    assert (command(STUCK, yes=False)[0], len(sent)) == (code, uploads)


def test_the_token_goes_only_to_the_users_own_server(monkeypatch):
    monkeypatch.setenv("PLAYGROUND_SERVER", "https://ours.test")
    monkeypatch.setenv("PLAYGROUND_TOKEN", "t")
    links = ["https://ours.test/r/1", "https://ours.test.elsewhere.test/r/1", "http://ours.test/r/1"]
    assert [authorised(Request(link)).get_header("Authorization") for link in links] == ["Bearer t", None, None]


def test_the_command_to_delete_names_the_token_that_the_server_will_take(api, sent, command, settings):
    assert "PLAYGROUND_TOKEN" not in command(STUCK)[2]
    settings.LOGIN = "proxy"
    api.defaults["HTTP_X_FORWARDED_USER"] = "ada"
    assert 'Bearer $PLAYGROUND_TOKEN"' in command(STUCK)[2]

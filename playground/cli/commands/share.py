"""Upload the input to a playground, and print its link.

Only what scheduling reads leaves this machine, and a dump of a cluster is masked as well. It asks first.
For a server that requires login, set PLAYGROUND_TOKEN.
"""

import argparse
import os
import sys
from collections import Counter
from contextlib import redirect_stdout, suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import orjson

from playground.cli.credentials import LOGIN_HINT, SERVER_VARIABLE, TOKEN_VARIABLE, authorised
from playground.cli.errors import FAILED, OK, CommandError
from playground.cli.inputs import add_input_options, load_scenario, report_problems, settings_of
from playground.cli.output import add_output_option, print_data, print_problems, say, table, tell
from playground.cli.progress import ProgressLine
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.manifests.editing.editor import Editor, join_files
from scheduler_core.manifests.reading.entries import entries
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets

_TIMEOUT_SECONDS = 600


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_output_option(parser)
    option = parser.add_argument
    option("--server", metavar="URL", help=f"the playground's address (default: ${SERVER_VARIABLE})")
    option("--mask", action=argparse.BooleanOptionalAction, help="replace names (default: for a dump)")
    option("--comments", action="store_true", help="send your comments too, for all who have the link to read")
    option("--dry-run", action="store_true", help="print the text that would leave, and send nothing")
    option("-y", "--yes", action="store_true", help="send without asking; needed off a terminal")


def run(args: argparse.Namespace) -> int:
    server = (args.server or os.environ.get(SERVER_VARIABLE, "")).rstrip("/")
    if not args.dry_run and not server.startswith(("http://", "https://")):
        raise CommandError("give --server the playground's address, such as https://playground.example.com")
    scenario = load_scenario(args)
    with redirect_stdout(sys.stderr):  # standard output is for the link alone
        report_problems(args, scenario.problems)
    is_dump = any(manifest.dumped for manifest in scenario.manifests)
    text, names = _leaving(args, scenario, is_dump if args.mask is None else args.mask)
    if args.dry_run:
        say(text.removesuffix("\n"))
        return OK
    if args.failures or not (args.yes or _confirmed(server, text)):
        tell("Nothing was sent.")
        return FAILED

    created = _upload(server, text, args.comments)
    if args.output == "text":
        say(created["run"]["url"])
        readers, header = "has the link", f"'Authorization: Bearer {created['token']}'"
        if created.get("user"):
            readers, header = "has the link and a login", f'"Authorization: Bearer ${TOKEN_VARIABLE}"'
        delete = f"curl -X DELETE -H {header} {server}/api/v1/scenarios/{created['id']}/"
        tell(f"Whoever {readers} can read it. To delete it:\n  {delete}")
    else:
        answer = {"url": created["run"]["url"], "id": created["id"], "token": created["token"], "table": names}
        print_data(answer, args.output)
    return OK


def _leaving(args: argparse.Namespace, scenario: Scenario, mask: bool) -> tuple[str, dict[str, str]]:
    """Tells the user what will leave, and returns that text and the table of masked names."""
    files, notes = blank_secrets(scenario.files)
    names: dict[str, str] = {}
    if mask:
        with ProgressLine() as progress:
            masked = mask_checked(files, scenario.settings, progress=progress.simulated)
        files, names, notes = masked.files, masked.table, [*masked.problems]
        tell(f"{table([('MASKED', 'ORIGINAL'), *names.items()])}\nThis table stays with you.")
    else:
        editor = Editor(files if args.comments else without_comments(files))
        editor.write_settings(settings_of(args))
        files = editor.files
    print_problems(notes, sys.stderr)
    text = join_files(files)
    comments = "Your comments leave too." if args.comments else "Your comments stay here; --comments sends them."
    how = "under masked names." if mask else f"with their real names, labels and images. {comments}"
    tell(f"What leaves is {len(text.encode()):,} bytes: {_contents(text)}, {how} --dry-run prints it.")
    return text, names


def _contents(text: str) -> str:
    """Counted in the text itself, so that the kinds which take no part in the run are named too."""
    documents, _ = parse_documents(SourceFile("", text))
    kinds = Counter(entry.field("kind") or "Helm values" for document in documents for entry in entries(document))
    return ", ".join(f"{kind} ({count:,})" for kind, count in kinds.items())


def _confirmed(server: str, text: str) -> bool:
    if not sys.stdin.isatty():
        raise CommandError("there is no terminal to ask on, so nothing was sent; add --yes to send it")
    while True:
        tell(f"Send it to {server}? [y]es, [n]o, [s]how it")
        answer = sys.stdin.readline().strip().lower()[:1]
        if answer != "s":
            return answer == "y"
        tell(text)


def _upload(server: str, text: str, comments: bool) -> Any:
    request = Request(
        f"{server}/api/v1/scenarios/{'?comments=true' * comments}", text.encode(), {"Content-Type": "application/yaml"}
    )
    try:
        with urlopen(authorised(request, server), timeout=_TIMEOUT_SECONDS) as response:
            if response.status != 201:
                raise CommandError(f"{server} stored nothing; it led to {response.url}. Is that the right address?")
            return orjson.loads(response.read())
    except HTTPError as error:
        detail = error.reason
        with suppress(ValueError, LookupError, TypeError):
            detail = orjson.loads(error.read())["detail"]
        hint = f"\n{LOGIN_HINT}" if error.code == 401 else ""
        raise CommandError(f"{server} answered {error.code}: {detail}{hint}") from error
    except (OSError, ValueError, HTTPException) as error:
        raise CommandError(f"cannot reach {server}: {getattr(error, 'reason', error)}") from error

"""Sending a text to a playground: what leaves, the user's consent, and the upload."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

from playground.cli.credentials import LOGIN_HINT, SERVER_VARIABLE, TOKEN_VARIABLE, authorised
from playground.cli.errors import CommandError
from playground.cli.output import print_problems, table, tell
from playground.cli.progress import ProgressLine
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.manifests.editing.editor import Editor, join_files
from scheduler_core.manifests.reading.entries import entries
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets

_TIMEOUT_SECONDS = 600


class Leaving(NamedTuple):
    text: str
    names: dict[str, str]  # masked to original


def add_sending_options(option: Callable[..., object]) -> None:
    option("--server", metavar="URL", help=f"the playground's address (default: ${SERVER_VARIABLE})")
    option("--mask", action=argparse.BooleanOptionalAction, help="replace names (default: for a dump)")
    option("--comments", action="store_true", help="send your comments too, for all who have the link to read")
    option("--dry-run", action="store_true", help="print the text that would leave, and send nothing")
    option("-y", "--yes", action="store_true", help="send without asking; needed off a terminal")


def server_of(args: argparse.Namespace) -> str:
    server: str = (args.server or os.environ.get(SERVER_VARIABLE, "")).rstrip("/")
    if not args.dry_run and not server.startswith(("http://", "https://")):
        raise CommandError("give --server the playground's address, such as https://playground.example.com")
    return server


def is_to_be_masked(args: argparse.Namespace, *scenarios: Scenario) -> bool:
    is_dump = any(manifest.dumped for scenario in scenarios for manifest in scenario.manifests)
    return is_dump if args.mask is None else bool(args.mask)


def masked(files: Sequence[SourceFile], settings: Settings, names: Mapping[str, str] | None = None) -> Leaving:
    """With the `names` of another text, the two call one thing the same."""
    with ProgressLine() as progress:
        found = mask_checked(blank_secrets(files)[0], settings, progress=progress.simulated, table=names)
    print_problems(found.problems, sys.stderr)
    return Leaving(join_files(found.files), found.table)


def blanked(files: Sequence[SourceFile], settings: Settings, comments: bool) -> Leaving:
    """`settings` are written into it."""
    files, notes = blank_secrets(files)
    editor = Editor(files if comments else without_comments(files))
    editor.write_settings(settings)
    print_problems(notes, sys.stderr)
    return Leaving(join_files(editor.files), {})


def tell_what_leaves(leaving: Leaving, mask: bool, comments: bool) -> None:
    if mask:
        tell(f"{table([('MASKED', 'ORIGINAL'), *leaving.names.items()])}\nThis table stays with you.")
    remark = "Your comments leave too." if comments else "Your comments stay here; --comments sends them."
    how = "under masked names." if mask else f"with their real names, labels and images. {remark}"
    tell(f"What leaves is {len(leaving.text.encode()):,} bytes: {_contents(leaving.text)}, {how} --dry-run prints it.")


def _contents(text: str) -> str:
    """Counted in the text itself, so that the kinds which take no part in the run are named too."""
    documents, _ = parse_documents(SourceFile("", text))
    kinds = Counter(entry.field("kind") or "Helm values" for document in documents for entry in entries(document))
    return ", ".join(f"{kind} ({count:,})" for kind, count in kinds.items())


def confirmed(server: str, text: str) -> bool:
    if not sys.stdin.isatty():
        raise CommandError("there is no terminal to ask on, so nothing was sent; add --yes to send it")
    while True:
        tell(f"Send it to {server}? [y]es, [n]o, [s]how it")
        answer = sys.stdin.readline().strip().lower()[:1]
        if answer != "s":
            return answer == "y"
        tell(text)


def upload(server: str, text: str, comments: bool) -> Any:
    return ask(server, f"scenarios/{'?comments=true' * comments}", text)


def ask(server: str, route: str, text: str | None = None) -> Any:
    """Gets that route of its API, or posts the text there."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    body = None if text is None else text.encode()
    request = Request(f"{server}/api/v1/{route}", body, {"Content-Type": "application/yaml"} if body else {})
    try:
        with urlopen(authorised(request, server), timeout=_TIMEOUT_SECONDS) as response:
            if response.status != (201 if body else 200) or response.headers.get_content_type() == "text/html":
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


def tell_how_to_delete(server: str, *created: Any) -> None:
    readers = "has the link and a login" if created[0].get("user") else "has the link"
    lines = [f"Whoever {readers} can read it. To delete it:"]
    for one in created:
        header = f"'Authorization: Bearer {one['token']}'"
        header = f'"Authorization: Bearer ${TOKEN_VARIABLE}"' if one.get("user") else header
        lines.append(f"  curl -X DELETE -H {header} {server}/api/v1/scenarios/{one['id']}/")
    tell("\n".join(lines))

"""`compare --share`: both sides are stored as runs, which one link opens side by side."""

import argparse
from collections.abc import Sequence
from typing import Any

from playground.cli import sending
from playground.cli.errors import CommandError
from playground.cli.output import say, tell
from scheduler_core.analysis.compare.standalone import standalone_files
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.manifests.editing.editor import join_files
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.engine import Engine, describe_code


def check_options(args: argparse.Namespace) -> None:
    if not args.share:
        if args.server or args.mask is not None or args.comments or args.dry_run or args.yes:
            raise CommandError("--server, --mask, --comments, --dry-run and --yes go with --share")
    elif len(args.others) != 1 or args.seeds != 1:
        raise CommandError("a link shows two runs: give --share one --with, and no --seeds")
    else:
        sending.server_of(args)


def share(args: argparse.Namespace, sides: Sequence[Variant]) -> dict[str, Any] | None:
    """The link, and what goes with it in JSON. None if nothing was sent."""
    server = sending.server_of(args)
    if not args.dry_run:
        _require_the_same_code(server, sides)
    mask = sending.is_to_be_masked(args, *(side.scenario for side in sides))
    texts: list[sending.Leaving] = []
    for side in sides:
        files = standalone_files(side.scenario)
        names = texts[-1].names if texts else None
        texts.append(
            sending.masked(files, Settings(), names) if mask else sending.blanked(files, Settings(), args.comments)
        )
    both = sending.Leaving(join_files([SourceFile("", one.text) for one in texts]), texts[-1].names)
    sending.tell_what_leaves(both, mask, args.comments)
    if args.dry_run:
        say(both.text.removesuffix("\n"))
        return None
    if args.failures or not (args.yes or sending.confirmed(server, both.text)):
        tell("Nothing was sent.")
        return None

    created = []
    try:
        for one in texts:  # the page takes the earlier run for the base
            created.append(sending.upload(server, one.text, args.comments))
    finally:
        if created:
            sending.tell_how_to_delete(server, *created)
    base, other = (one["run"] for one in created)
    scenarios = [{"id": one["id"], "token": one["token"]} for one in created]
    return {"url": f"{base['url']}?compare={other['id']}", "scenarios": scenarios, "table": both.names}


def _require_the_same_code(server: str, sides: Sequence[Variant]) -> None:
    """A server makes the runs anew, with what is installed there."""
    catalogue = sending.ask(server, "catalogue/")
    lacks = []
    for engine in (Engine.of(side.scenario) for side in sides):
        if catalogue.get("engine") != engine.version:
            raise CommandError(
                f"{server} has another engine than this one ({engine.version}), so its link might show another "
                "comparison. Nothing was sent. Use the same version of the playground on both"
            )
        for key, version in engine.plugins.items():
            if (theirs := catalogue["plugins"].get(key)) != version:
                ours = describe_code(key, version)
                lacks.append(
                    f"has {describe_code(key, theirs)}, where this run has {ours}" if theirs else f"lacks {ours}"
                )
    if lacks:
        raise CommandError(
            f"{server} {', and '.join(dict.fromkeys(lacks))}. A link brings no code, so nothing was sent. "
            "Install the same code there and restart it, or share to a `volcano-playground serve` of your own"
        )

"""What `compare --with` takes."""

import argparse
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playground.cli.errors import CommandError
from playground.cli.inputs import count, load_files, read_sources, release, settings_of, switch
from scheduler_core.analysis.compare.overlays import Overlay, is_whole
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.analysis.compare.unread_changes import with_unread_changes
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.problems import Problem
from scheduler_core.scheduler import registry

_RELEASE = re.compile(r"v?\d+\.\d+(\.\d+)?")


def add_before_option(parser: argparse.ArgumentParser) -> None:
    about = "the files of --with as they were; what the change deletes from them is deleted from the base; repeats"
    parser.add_argument("--before", metavar="FILE", action="append", default=[], help=about)


def read_variants(args: argparse.Namespace, base: Scenario) -> list[Variant]:
    before = read_sources(args, args.before)
    changes = [_read_change(args, text) for text in args.others]
    if before and not any(change.files and not change.is_whole for change in changes):
        raise CommandError("--before needs a --with that names the same files after the change")
    return [
        Variant(_label(text, args.others), _changed(args, base, change, before))
        for text, change in zip(args.others, changes, strict=True)
    ]


class _Change(NamedTuple):
    settings: Settings
    files: list[SourceFile]
    is_whole: bool | None  # None where the files are to decide
    names_release: bool


def _read_change(args: argparse.Namespace, text: str) -> _Change:
    settings, given, whole = replace(settings_of(args), volcano=None), [], None
    packages: list[str] = []
    for part in [text] if _is_source(text) else text.split(","):
        key, _, value = part.partition("=")
        if key in ("only", "add"):
            given += read_sources(args, [value])
            whole = key == "only"
        elif key == "stand-in":
            packages.append(value)
            settings = replace(settings, stand_ins=tuple(packages))
        elif _is_source(part) or not (value or _RELEASE.fullmatch(part)):
            given += read_sources(args, [part])
        else:
            try:
                settings = _with_setting(settings, part)
            except argparse.ArgumentTypeError as error:
                raise CommandError(f"--with {part}: {error}") from error
    return _Change(replace(settings, volcano=settings.volcano or args.volcano), given, whole, bool(settings.volcano))


def _changed(args: argparse.Namespace, base: Scenario, change: _Change, before: list[SourceFile]) -> Scenario:
    settings, files, whole = change.settings, change.files, change.is_whole
    if not files:
        return load_files(args, base.files, settings)
    if whole or (whole is None and not before and is_whole(base, files)):
        return with_unread_changes(load_files(args, files, settings), base)
    overlay = Overlay(base, files, before)
    if overlay.release and not change.names_release:
        settings = replace(settings, volcano=overlay.release)
    scenario = overlay.completed(load_files(args, overlay.files, settings))
    if whole is not None or before:
        return scenario
    note = Problem("note", "laid-over", "the change is applied on top of the base; with only=FILE it would run alone")
    return replace(scenario, problems=(*scenario.problems, note))


def _label(text: str, others: list[str]) -> str:
    """It heads a column, so a file goes by its own name where that tells it from the rest."""
    name = Path(text).name
    return name if name and os.path.exists(text) and [Path(other).name for other in others].count(name) == 1 else text


def _is_source(text: str) -> bool:
    return text == "-" or text.startswith(("http://", "https://")) or os.path.exists(text)


def _with_setting(settings: Settings, part: str) -> Settings:
    key, _, value = part.partition("=")
    if key == "seed":
        return replace(settings, seed=count(value))
    if key in (*registry.PLUGINS, *registry.ACTIONS):
        raise argparse.ArgumentTypeError("a stand-in is chosen by its package: write stand-in=PACKAGE")
    if key == "volcano" or not value:
        return replace(settings, volcano=release(value or key))
    return replace(settings, behaviour=dict([*settings.behaviour.items(), switch(part)]))

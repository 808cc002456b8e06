"""What `compare --with` takes."""

import argparse
import os
import re
from dataclasses import replace
from pathlib import Path

from playground.cli.errors import CommandError
from playground.cli.inputs import count, load_files, release, settings_of, switch
from playground.cli.sources import read_files
from scheduler_core.analysis.compare.overlays import is_whole, lay_over
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.manifests.scenario import Scenario, Settings
from scheduler_core.model.problems import Problem

_RELEASE = re.compile(r"v?\d+\.\d+(\.\d+)?")


def read_variant(args: argparse.Namespace, base: Scenario, text: str) -> Variant:
    settings, given, whole = settings_of(args), [], None
    for part in [text] if _is_source(text) else text.split(","):
        key, _, value = part.partition("=")
        if key in ("only", "add"):
            given += read_files([value])
            whole = key == "only"
        elif _is_source(part) or not (value or _RELEASE.fullmatch(part)):
            given += read_files([part])
        else:
            try:
                settings = _with_setting(settings, part)
            except argparse.ArgumentTypeError as error:
                raise CommandError(f"--with {part}: {error}") from error

    files, notes = list(base.files), []
    if given and (is_whole(base, given) if whole is None else whole):
        files = given
    elif given:
        files = lay_over(base, given)
        names = ", ".join(file.name for file in given)
        notes.append(Problem("note", "laid-over", f"{names} is laid over -f; with only=FILE it would run alone"))
    scenario = load_files(args, files, settings)
    return Variant(
        _label(text, args.others), replace(scenario, problems=(*scenario.problems, *(notes if whole is None else ())))
    )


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
    if key == "volcano" or not value:
        return replace(settings, volcano=release(value or key))
    return replace(settings, behaviour=dict([*settings.behaviour.items(), switch(part)]))

"""What -f names: a file, a folder, standard input or a link."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from playground.cli.errors import CommandError
from playground.cli.fetching import fetched
from playground.cli.output import tell
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.model.problems import InputError

_SUFFIXES = (".yaml", ".yml", ".json", ".conf")


def read_files(sources: Iterable[str]) -> list[SourceFile]:
    files = []
    for source in dict.fromkeys(sources):
        if source == "-":
            files.append(_read("stdin", sys.stdin.buffer))
        elif source.startswith(("http://", "https://")):
            with fetched(source, "source/") as response:
                files.append(_read(source, response))
        else:
            for path in _paths(Path(source)):
                with path.open("rb") as stream:
                    files.append(_read(str(path), stream))
    return files


def refuse_to_overwrite(target: Path, inputs: Iterable[SourceFile]) -> None:
    """Goes by the text, so it holds however the input came: by a folder, a link, a redirection or a pipe."""
    if target.is_file() and target.stat().st_size:
        with suppress(InputError), target.open("rb") as stream:
            text = _read(str(target), stream).text
            if any(text == file.text for file in inputs):
                raise CommandError(f"{target} holds the input, and would be overwritten; choose another file")


def _paths(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(child for child in path.iterdir() if child.suffix.lower() in _SUFFIXES and child.is_file())
    # An archive made on macOS leaves a binary ._NAME beside each file.
    visible = [child for child in found if not child.name.startswith(".")]
    for recipe in [child for child in visible if child.stem.lower() == "kustomization"]:
        visible.remove(recipe)
        tell(f"note: {recipe} is not applied; for that, pipe `kubectl kustomize` into `-f -`")
    if not visible:
        raise CommandError(f"{path} holds no {', '.join(_SUFFIXES)} file")
    return visible


def _read(name: str, stream: BinaryIO) -> SourceFile:
    limits = Limits.from_environment()
    data = stream.read(limits.input_bytes + 1)
    if len(data) > limits.input_bytes:
        raise InputError([limits.exceeded("input_bytes", f"{name} has too many bytes")])
    return decode(name, data)

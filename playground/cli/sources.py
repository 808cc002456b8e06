"""What -f names: a file, a folder, standard input or a link."""

import io
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from playground.cli.errors import CommandError
from playground.cli.fetching import fetched
from playground.cli.folders import SUFFIXES, Skipped, contents, has_kustomization, is_foreign
from playground.cli.kubectl import DEFAULT_TIMEOUT, Kubectl
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.model.problems import InputError


def read_files(sources: Iterable[str], recursive: bool = False, timeout: int = DEFAULT_TIMEOUT) -> list[SourceFile]:
    """`timeout` is kubectl's, for a folder with a kustomization."""
    files = []
    for source in dict.fromkeys(sources):
        if source == "-":
            files.append(_read("stdin", sys.stdin.buffer))
        elif source.startswith(("http://", "https://")):
            with fetched(source, "source/") as response:
                files.append(_read(source, response))
        elif not (path := Path(source)).is_dir():
            files.append(_read_file(path))
        elif has_kustomization(path):
            files.append(_kustomized(path, timeout))
        else:
            files += _read_folder(path, recursive)
    return files


def refuse_to_overwrite(target: Path, inputs: Iterable[SourceFile]) -> None:
    """Goes by the text, so it holds however the input came: by a folder, a link, a redirection or a pipe."""
    if target.is_file() and target.stat().st_size:
        with suppress(InputError), target.open("rb") as stream:
            text = _read(str(target), stream).text
            if any(text == file.text for file in inputs):
                raise CommandError(f"{target} holds the input, and would be overwritten; choose another file")


def _kustomized(folder: Path, timeout: int) -> SourceFile:
    # An absolute path cannot be taken for an option or a repository's address.
    result = Kubectl(timeout).run("kustomize", str(folder.absolute()))
    if result.returncode:
        raise CommandError(f"kubectl kustomize cannot build {folder}")
    return _read(f"{folder} (kustomized)", io.BytesIO(result.stdout))


def _read_folder(folder: Path, recursive: bool) -> list[SourceFile]:
    limits, size = Limits.from_environment(), 0
    files: list[SourceFile] = []
    skipped: list[Skipped] = []
    for found in contents(folder, recursive):
        if isinstance(found, Skipped):
            skipped.append(found)
        elif (size := size + found.stat().st_size) > limits.input_bytes:
            raise InputError([limits.exceeded("input_bytes", f"{folder} has too many bytes")])
        elif is_foreign(file := _read_file(found)):
            skipped.append(Skipped(found, "NoManifest"))
        else:
            files.append(file)
    gaps = [one.as_file(folder) for one in skipped]
    if not files:
        why = [f"; {problem.message}" for problem in read_scenario(gaps).problems[:3]] if gaps else []
        raise CommandError(f"{folder} holds no {', '.join(SUFFIXES)} file that can be read{''.join(why)}")
    return gaps + files  # an edit adds to the last file, so that must be a real one


def _read_file(path: Path) -> SourceFile:
    with path.open("rb") as stream:
        return _read(str(path), stream)


def _read(name: str, stream: BinaryIO) -> SourceFile:
    limits = Limits.from_environment()
    data = stream.read(limits.input_bytes + 1)
    if len(data) > limits.input_bytes:
        raise InputError([limits.exceeded("input_bytes", f"{name} has too many bytes")])
    return decode(name, data)

"""What -f names: a file, a folder, standard input or a link."""

import io
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from playground.cli.errors import CommandError
from playground.cli.fetching import fetched
from playground.cli.kubectl import DEFAULT_TIMEOUT, Kubectl
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.folders import has_kustomization
from scheduler_core.manifests.reading.paths import read_file, read_folder, read_stream
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError


def read_files(
    sources: Iterable[str], recursive: bool = False, timeout: int = DEFAULT_TIMEOUT, limits: Limits | None = None
) -> list[SourceFile]:
    """`timeout` is kubectl's, for a folder with a kustomization."""
    files, limits = [], limits or Limits.from_environment()
    for source in dict.fromkeys(sources):
        if source == "-":
            files.append(read_stream("stdin", sys.stdin.buffer, limits))
        elif source.startswith(("http://", "https://")):
            with fetched(source, "source/") as response:
                files.append(read_stream(source, response, limits))
        elif not (path := Path(source)).is_dir():
            files.append(read_file(path, limits))
        elif has_kustomization(path):
            files.append(_kustomized(path, timeout, limits))
        else:
            files += read_folder(path, limits, recursive)
    return files


def refuse_to_overwrite(target: Path, inputs: Iterable[SourceFile]) -> None:
    """Goes by the text, so it holds however the input came: by a folder, a link, a redirection or a pipe."""
    if target.is_file() and target.stat().st_size:
        with suppress(InputError):
            text = read_file(target, Limits.from_environment()).text
            if any(text == file.text for file in inputs):
                raise CommandError(f"{target} holds the input, and would be overwritten; choose another file")


def _kustomized(folder: Path, timeout: int, limits: Limits) -> SourceFile:
    # An absolute path cannot be taken for an option or a repository's address.
    result = Kubectl(timeout).run("kustomize", str(folder.absolute()))
    if result.returncode:
        raise CommandError(f"kubectl kustomize cannot build {folder}")
    return read_stream(f"{folder} (kustomized)", io.BytesIO(result.stdout), limits)

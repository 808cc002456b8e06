"""Files and folders, read from the disk."""

import gzip
import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.folders import SUFFIXES, Skipped, contents, has_kustomization, is_foreign
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.model.problems import InputError, Problem

Source = SourceFile | str | os.PathLike[str]

_GZIP = b"\x1f\x8b"


def source_files(sources: Source | Iterable[Source], limits: Limits) -> list[SourceFile]:
    """Reads those that are paths."""
    files = []
    for source in [sources] if isinstance(sources, SourceFile | str | os.PathLike) else sources:
        if isinstance(source, SourceFile):
            files.append(source)
        elif isinstance(source, str) and "\n" in source:
            raise _refusal("a string stands for a path; give a text as SourceFile(name, text)")
        elif not (path := Path(source).expanduser()).is_dir():
            files.append(read_file(path, limits))
        elif has_kustomization(path):
            raise _refusal(f"{path} has a kustomization; load what `kubectl kustomize` prints for it")
        else:
            files += read_folder(path, limits)
    return files


def read_folder(folder: Path, limits: Limits, recursive: bool = False) -> list[SourceFile]:
    size = 0
    files: list[SourceFile] = []
    skipped: list[Skipped] = []
    for found in contents(folder, recursive):
        if isinstance(found, Skipped):
            skipped.append(found)
        elif (size := size + found.stat().st_size) > limits.input_bytes:
            raise InputError([limits.exceeded("input_bytes", f"{folder} has too many bytes")])
        elif is_foreign(file := read_file(found, limits)):
            skipped.append(Skipped(found, "NoManifest"))
        else:
            files.append(file)
    gaps = [one.as_file(folder) for one in skipped]
    if not files:
        why = [f"; {problem.message}" for problem in read_scenario(gaps).problems[:3]] if gaps else []
        raise _refusal(f"{folder} holds no {', '.join(SUFFIXES)} file that can be read{''.join(why)}")
    return gaps + files  # an edit adds to the last file, so that must be a real one


def read_file(path: Path, limits: Limits) -> SourceFile:
    with path.open("rb") as stream:
        return read_stream(str(path), stream, limits)


def read_stream(name: str, stream: BinaryIO, limits: Limits) -> SourceFile:
    """One whose name ends in .gz is unpacked, and the limit holds for what it unpacks to."""
    try:
        data = (gzip.GzipFile(fileobj=stream) if name.lower().endswith(".gz") else stream).read(limits.input_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise _refusal(f"{name} cannot be unpacked: {error}") from None
    if data.startswith(_GZIP):
        raise _refusal(f"{name} is packed with gzip; unpack it, or give it a name that ends in .gz")
    if len(data) > limits.input_bytes:
        raise InputError([limits.exceeded("input_bytes", f"{name} has too many bytes")])
    return decode(name, data)


def _refusal(message: str) -> InputError:
    return InputError([Problem("error", "path", message)])

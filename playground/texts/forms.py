"""The forms in which a scenario's text arrives. Each is opened only in the process that reads it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Protocol

from playground.storage.packing import pack_files, unpack_files
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.model.problems import InputError, Origin, Problem

_RUN_TOGETHER = re.compile(r"apiVersion: [\w./]+kind: ")


class Readable(Protocol):
    def read(self) -> bytes: ...


@dataclass(frozen=True)
class Upload:
    """Left on disk, where the server spooled it, until its turn to be read has come."""

    name: str
    size: int
    stream: Readable

    def __reduce__(self) -> tuple[Any, ...]:
        return Upload, (self.name, self.size, BytesIO(self.stream.read()))


@dataclass(frozen=True)
class Uploaded:
    uploads: Sequence[Upload]

    @property
    def size(self) -> int:
        return sum(upload.size for upload in self.uploads)

    def files(self) -> list[SourceFile]:
        files: list[SourceFile] = []
        problems: list[Problem] = []
        seen: Counter[str] = Counter()
        for upload in self.uploads:
            seen[upload.name] += 1
            name = upload.name if seen[upload.name] == 1 else f"{upload.name} ({seen[upload.name]})"
            try:
                files.append(_with_its_lines(decode(name, upload.stream.read())))
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(problems)
        return files


@dataclass(frozen=True)
class Packed:
    packed: bytes
    size: int

    @classmethod
    def of(cls, files: Sequence[SourceFile]) -> "Packed":
        return cls(pack_files(files), size_of(files))

    def files(self) -> list[SourceFile]:
        return unpack_files(self.packed)


Text = Uploaded | Packed


def size_of(files: Sequence[SourceFile]) -> int:
    return sum(len(file.text) for file in files)


def _with_its_lines(file: SourceFile) -> SourceFile:
    if "\n" not in file.text and _RUN_TOGETHER.search(file.text):
        message = "the lines have run together, as `curl -d` leaves them; send the file with --data-binary"
        raise InputError([Problem("error", "no-line-breaks", message, Origin(file.name, 1))])
    return file

"""The lines of the files of `watch`, oldest first. A file that was being written, or was cut off, gives what it has."""

import gzip
import re
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.traces.watched import lines

_NAME = re.compile(r"\d{8}T\d{6}\.\d{3}Z.*\.jsonl(\.gz)?")
_LONGEST_LINE = 8 * 1024 * 1024  # several times the largest object that an API server takes
_DECODER = msgspec.json.Decoder(lines.Line)


def is_watched(path: Path) -> bool:
    """By its name, which a copy may have added to. A dump may be in JSON lines too."""
    return bool(_NAME.fullmatch(path.name))


class Files:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.problems: list[Problem] = []
        self.origin = Origin("", 0)  # of the line that was given last
        by_opening = {}  # a file may be here twice, once unpacked
        for path in sorted(paths, key=lambda path: (path.suffix == ".gz", path)):
            with closing(self._read(path)) as read:
                opened = next(read, None)
            if isinstance(opened, lines.Opened) and opened.format == lines.FORMAT:
                by_opening[opened.at] = path
            elif isinstance(opened, lines.Opened):
                raise self.error("a later version of `watch` wrote this; upgrade to read it")
            elif opened:
                raise self.error("this is not how a file of `watch` begins")
        if self.problems and not by_opening:
            raise self.error("`watch` did not write this, or its first line is damaged")
        self._paths = [path for _, path in sorted(by_opening.items())]

    def __iter__(self) -> Iterator[lines.Line]:
        last = 0
        for path in self._paths:
            for line in self._read(path):
                if isinstance(line, lines.Opened) and line.at < last - 2 * lines.HEARTBEAT:
                    raise self.error("this file overlaps the one before it; give the files of one `watch`")
                last = line.at
                yield line

    def error(self, message: str) -> InputError:
        return InputError([Problem("error", "unknown-trace", message, self.origin)])

    def _read(self, path: Path) -> Generator[lines.Line, None, None]:
        number = 1
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
            try:
                while text := stream.readline(_LONGEST_LINE):
                    self.origin = Origin(str(path), number)
                    if len(text) < _LONGEST_LINE and not text.endswith(b"\n") and not _is_whole(text):
                        return
                    if text.strip():
                        yield _DECODER.decode(text)
                    number += 1
            except EOFError:
                return
            except (msgspec.DecodeError, UnicodeDecodeError, gzip.BadGzipFile, zlib.error):
                self.origin = Origin(str(path), number)
                message = "the file is damaged here; the rest of it is left out, as a gap"
                self.problems.append(Problem("warning", "missing", message, self.origin))


def _is_whole(text: bytes) -> bool:
    """A last line without its end may have lost only that, in an editor."""
    try:
        return bool(_DECODER.decode(text))
    except (msgspec.DecodeError, UnicodeDecodeError):
        return False

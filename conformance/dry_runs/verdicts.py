"""The manifests that slips are made in, and the file of what the API server said to each slip."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import yaml

from conformance.dry_runs.edits import Edit
from conformance.facts import Object

_FOLDER = Path(__file__).parent
VERDICTS = _FOLDER / "verdicts.txt"


class Verdict(NamedTuple):
    manifest: Object
    edit: Edit
    created: bool
    message: str = ""  # the API server's, which is not stored

    @property
    def name(self) -> str:
        return str(self.manifest["metadata"]["name"])


def manifests() -> list[Object]:
    return list(yaml.load_all((_FOLDER / "manifests.yaml").read_text("utf-8"), yaml.CSafeLoader))


def cluster_objects() -> list[Object]:
    return list(yaml.load_all((_FOLDER / "cluster.yaml").read_text("utf-8"), yaml.CSafeLoader))


def read(file: Path = VERDICTS) -> Iterator[Verdict]:
    by_name, manifest = {one["metadata"]["name"]: one for one in manifests()}, Object()
    for line in file.read_text("utf-8").splitlines():
        word, _, rest = line.partition(" ")
        if word in ("created", "refused"):
            yield Verdict(manifest, Edit.parse(rest), word == "created")
        elif word.endswith(":"):
            manifest = by_name[word[:-1]]


def write(file: Path, heading: str, verdicts: Iterable[Verdict]) -> None:
    lines = [f"# {heading}"]
    for name, group in groupby(verdicts, lambda verdict: verdict.name):
        lines += ["", f"{name}:", *(f"{'created' if one.created else 'refused'} {one.edit}" for one in group)]
    file.write_text("\n".join(lines) + "\n", "utf-8")

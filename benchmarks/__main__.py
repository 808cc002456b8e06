"""Run the benchmarks and print their table as Markdown. Exits 1 if a goal is missed."""

import argparse
import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import Bench

# Each names a function that takes a Bench and yields Rows. Only those chosen are imported.
BENCHMARKS = {
    "classic": "command_line:classic",
    "burst": "command_line:burst",
    "day": "command_line:day",
    "findings": "findings:rows",
    "evictions": "command_line:evictions",
    "shapes": "command_line:shapes",
    "loop": "command_line:loop",
    "fix-gang": "fixes:gang",
    "fix-selector": "fixes:selector",
    "alibaba": "command_line:alibaba",
    "scale": "command_line:scale",
    "hopeless": "command_line:hopeless",
    "dump": "command_line:dump",
    "planning": "planning:rows",
    "worker": "worker:rows",
    "browser": "browser:rows",
    "load": "load:rows",
    "neighbours": "neighbours:rows",
    "excess": "excess:rows",
}
LAST_RELEASE = "e8073d6"
_VERDICTS = {True: "yes", False: "no", None: ""}


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds bench/workload.py and traces/")
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--beside", metavar="COMMIT", default=LAST_RELEASE, help="the release to measure too")
    args = parser.parse_args()
    if not (args.folder / "bench/workload.py").exists():
        parser.error(f"{args.folder} has no bench/workload.py")

    print(f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}\n")
    print(f"| work | goal | measured | met | {args.beside} |\n| --- | --- | --- | --- | --- |", flush=True)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.folder.resolve(), Path(scratch), args.beside)
        for name in args.only:
            module, _, function = BENCHMARKS[name].partition(":")
            for row in getattr(importlib.import_module(f"benchmarks.{module}"), function)(bench):
                cells = row.work, row.goal, row.measured, _VERDICTS[row.met], row.released
                print(f"| {' | '.join(cells)} |", flush=True)
                missed |= row.met is False
    return int(missed)


sys.exit(main())

"""Checks the simulator against recordings of real Volcano, or makes more."""

import argparse
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from conformance import checking, corpus, fidelity, recordings
from conformance.dry_runs import recording as dry_runs
from conformance.dry_runs import verdicts
from conformance.dry_runs.checking import disagreements
from conformance.recorder.cluster import Programs
from conformance.recorder.session import Session


def check(args: argparse.Namespace) -> int:
    chosen = [
        (scenario, release, recording)
        for scenario in corpus.scenarios(args.scenarios)
        for release, recording in recordings.read(scenario.name).items()
        if not args.release or release in args.release
    ]
    totals = Counter(release for _, release, _ in chosen)
    if not chosen or set(args.release) - totals.keys():
        raise ValueError(
            f"nothing is recorded of that on {', '.join(set(args.release) - totals.keys()) or 'any release'}"
        )
    listed, seeds = checking.known_disagreements(), args.seed or [0]
    agreeing, surprises = Counter[str](), 0
    for scenario, release, recording in chosen:
        by_seed = {seed: checking.differences(scenario, release, recording, seed) for seed in seeds}
        key, differs = (release, scenario.name), any(by_seed.values())
        agreeing[release] += not differs
        if args.update_list:
            (listed.add if differs else listed.discard)(key)
        for seed, found in by_seed.items():
            if found:
                print(f"{release} {scenario.name}, seed {seed}{' (listed)' * (key in listed)}", *found, sep="\n    ")
        if mended := key in listed and by_seed.get(0) == []:
            print(f"{release} {scenario.name} now agrees: take it out of {checking.DISAGREEMENTS.name}")
        surprises += mended or (differs and key not in listed)
    if args.update_list:
        checking.write_disagreements(listed)
    for release in sorted(totals, key=recordings.release_order):
        print(f"{release}: {agreeing[release]} of {totals[release]} recordings agree")
    return int(surprises > 0)


def record(args: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the programs are stopped too
    programs = Programs(args.kubernetes.resolve(), args.volcano.resolve(), args.manifest)
    session = Session(args.release, args.runs, args.again, args.to)
    return int(bool(session.record(corpus.scenarios(args.scenarios), programs, args.clusters)))


def dry_run(args: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    programs = Programs(args.kubernetes.resolve(), args.volcano.resolve(), args.manifest)
    version, played = dry_runs.play(programs, args.seed, args.count)
    verdicts.write(args.to, f"Seed {args.seed}, on Kubernetes {version} with Volcano {args.release}.", played)
    differing = list(disagreements(played))
    print(*differing, f"{len(played) - len(differing)} of {len(played)} verdicts agree", sep="\n")
    return int(bool(differing))


def document(args: argparse.Namespace) -> int:
    fidelity.PAGE.write_text(fidelity.regenerated(fidelity.PAGE.read_text("utf-8")), "utf-8")
    return 0


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def add_programs(command: argparse.ArgumentParser) -> None:
    option = command.add_argument
    option("--release", required=True, help="the tag that the programs were built from")
    option("--volcano", required=True, type=Path, help="folder with scheduler, controller-manager and webhook-manager")
    option("--manifest", required=True, type=Path, help="that release's installer/volcano-development.yaml")
    option("--kubernetes", required=True, type=Path, help="folder with etcd and the programs of the control plane")


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m conformance", description=__doc__)
    commands = parser.add_subparsers(required=True)
    checker = commands.add_parser("check", help="show the differences; exit 1 unless they are those that are listed")
    recorder = commands.add_parser(
        "record", help="play on real Volcano what is not yet recorded; exit 1 if any is left"
    )
    commands.add_parser("document", help="rewrite the generated tables of docs/fidelity.md").set_defaults(run=document)
    for command, run in (checker, check), (recorder, record):
        command.set_defaults(run=run)
        command.add_argument("scenarios", nargs="*", help="names or patterns, such as 'gang-*'; by default all")

    checker.add_argument("--release", action="append", default=[], help="repeats; by default all")
    either = checker.add_mutually_exclusive_group()
    either.add_argument("--seed", action="extend", nargs="+", type=int, help="by default 0")
    either.add_argument("--update-list", action="store_true", help=f"rewrite {checking.DISAGREEMENTS.name} for these")

    dry_runner = commands.add_parser("dry-run", help="ask a real API server about slips; exit 1 if our verdicts differ")
    dry_runner.set_defaults(run=dry_run)
    for command in recorder, dry_runner:
        add_programs(command)
    dry_runner.add_argument("--seed", type=int, default=0, help="chooses the slips (0)")
    dry_runner.add_argument("--count", type=positive, default=2400, help="roughly how many (2400)")
    dry_runner.add_argument("--to", type=Path, default=verdicts.VERDICTS, help="the file of verdicts to write")

    option = recorder.add_argument
    option("--runs", type=positive, default=3, help="of a scenario that agrees with no neighbouring release (3)")
    option("--again", action="store_true", help="also what is recorded, and each with all its runs")
    option("--clusters", type=positive, default=9, help="control planes side by side (9)")
    option("--to", type=Path, default=recordings.RECORDINGS, help="the folder of recordings to add to")

    args = parser.parse_args(words)
    try:
        return int(args.run(args))
    except (ValueError, OSError) as error:
        parser.exit(2, f"error: {error}\n")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

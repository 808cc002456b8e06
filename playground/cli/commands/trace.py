"""Step through one scheduling cycle: each action, queue, job and task, every node's verdict and every score.

volcano-playground trace -f cluster.yaml --at 12s
volcano-playground trace vcjob/train -f cluster.yaml --at 12s --node gpu-3
"""

import argparse
from collections.abc import Iterator
from typing import Any

from playground.cli import inputs
from playground.cli.cannot_tell import tell_causes
from playground.cli.errors import CommandError
from playground.cli.naming import add_object_argument, named_object
from playground.cli.output import add_output_option, print_data, say, table
from playground.cli.prose import paragraph
from scheduler_core.analysis.targets import UnknownObject, subject_of
from scheduler_core.analysis.why.cycle_trace import Step, trace_cycle, why_not
from scheduler_core.history.jobs import topmost
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import undetermined
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import number

_MOST_NODES = 8
_DEPTHS = {"action": 0, "queue": 1, "job": 2}
_VERDICTS = {"idle": "fits", "releasing": "fits later", "unseen": "not looked at"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_object_argument(parser, "keep the steps about this job, pod or queue")
    parser.add_argument("--at", type=inputs.duration, metavar="TIME", help="the cycle's time (default: the last cycle)")
    parser.add_argument("--node", metavar="NAME", help="say for each task why this node was not taken")
    inputs.add_namespace_option(parser)
    add_output_option(parser, "wide")
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    scenario = inputs.load_scenario(args, until=args.at)
    state = inputs.run_scenario(args, scenario).state(args.at)
    ref = args.object and named_object(args, scenario, state)
    try:
        about = _refs_about(state, ref) if ref else None
        if args.node:
            subject_of(state, f"node/{args.node}")
    except UnknownObject as error:
        raise CommandError(str(error)) from error
    trace = trace_cycle(scenario, state.at).to_json()
    if about:
        trace["steps"] = [step for step in trace["steps"] if _concerns(step, about)]
    if args.output in ("text", "wide"):
        say("\n".join(_lines(trace, args.node, every_node=args.output == "wide")))
    else:
        print_data(trace, args.output)
    jobs = {topmost(state, step["job"]) for step in trace["steps"] if step.get("job")}
    return tell_causes({ref: causes for ref, causes in undetermined(state).items() if ref in jobs})


def _refs_about(state: State, ref: str) -> set[str]:
    groups = () if ref.startswith("pod/") else subject_of(state, ref).groups
    return {subject_of(state, ref).ref, *(group.ref for group in groups)}


def _concerns(step: Step, about: set[str]) -> bool:
    served = step.get("reason", {}).get("facts", {}) if step["kind"] == "evict" else {}
    named = [step.get("queue"), step.get("job"), step.get("task"), served.get("for"), served.get("forPod")]
    return step["kind"] == "action" or not about.isdisjoint(named)


def _lines(trace: dict[str, Any], asked: str | None, every_node: bool) -> Iterator[str]:
    yield f"The cycle at {format_duration(trace['at'])}"
    steps, nodes, last_reason = trace["steps"], dict[str, Step](), None
    for step, following in zip(steps, [*steps[1:], {"kind": "action"}], strict=False):
        if step["kind"] == "action":
            yield f"\n{step['text']}{': nothing to do' if following['kind'] == 'action' else ''}"
            continue
        indent = 2 * _DEPTHS.get(step["kind"], 3)
        reason = step.get("reason", {}).get("text")
        shown, last_reason = "Likewise." if reason == last_reason else reason, reason
        yield paragraph(f"{step['text']}. {shown}" if reason else step["text"], indent, hang=2)
        if step.get("nodes"):
            nodes = {node["name"]: node for node in step["nodes"]}
            yield _verdicts(step["nodes"], asked, every_node, " " * (indent + 2))
        if step.get("choice"):
            rival = nodes.get(asked or "") if asked != step["node"] else None
            yield paragraph(why_not(nodes[step["node"]], rival) if rival else step["choice"], indent + 2, hang=2)


def _verdicts(nodes: list[Step], asked: str | None, every_node: bool, indent: str) -> str:
    shown = [node for place, node in enumerate(nodes) if every_node or place < _MOST_NODES or node["name"] == asked]
    plugins = list({plugin: None for node in shown for plugin in node["scores"]})
    rows = [
        [
            node["name"],
            *(number(node["scores"][plugin]) if plugin in node["scores"] else "-" for plugin in plugins),
            "-" if node["total"] is None else number(node["total"]),
            node.get("cause") or _VERDICTS[node["verdict"]],
        ]
        for node in shown
    ]
    rest = f"\n{indent}and {len(nodes) - len(shown):,} more; -o wide lists them" if len(shown) < len(nodes) else ""
    return table([["NODE", *(plugin.upper() for plugin in plugins), "SCORE", "VERDICT"], *rows], indent) + rest

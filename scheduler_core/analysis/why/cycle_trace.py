"""One traced cycle in words, including why each task went to this node and not that one."""

from collections import Counter
from typing import Any

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.framework.trace import Trace
from scheduler_core.simulation.tracing import record_cycle
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import counted, listed, number, plain_name

Step = dict[str, Any]

_TEXTS = {
    "action": "Action {action}",
    "queue": "Queue {queue}",
    "job": "Job {job}",
    "task": "Task {task}",
    "enqueue": "Enqueued {job}",
    "allocate": "Allocated {task} to {node}",
    "pipeline": "Pipelined {task} onto {node}, to wait for its room",
    "evict": "Evicting {task} from {node}",
    "commit": "Committed for {job}",
    "rollback": "Rolled back {undone} for {job}",
    "refuse": "Refused {about}",
}


class WordedTrace(Trace):
    def to_json(self) -> dict[str, Any]:
        """With `text` on each step and reason, and `choice` on each step that places a task."""
        return super().to_json() | {"steps": _worded(self.steps)}


def trace_cycle(scenario: Scenario, at: int) -> WordedTrace:
    """The last cycle at or before that time."""
    trace = record_cycle(scenario, at)
    return WordedTrace(trace.at, trace.actions, trace.steps)


def _worded(recorded: list[Step]) -> list[Step]:
    steps, looks = [], {}
    for step in recorded:
        told = step | {"text": _text(step)}
        if "reason" in step:
            told["reason"] = step["reason"] | {"text": sentence(Reason.from_json(step["reason"]))}
        if step.get("nodes"):
            looks[step["task"]] = step
        elif step["kind"] in ("allocate", "pipeline") and (look := looks.pop(step["task"], None)):
            told["choice"] = _choice(look["nodes"], step["node"])
        steps.append(told)
    return steps


def _text(step: Step) -> str:
    names = {key: plain_name(step[key]) for key in ("queue", "job", "task") if step.get(key)}
    about = names.get("task") or names.get("job") or f"queue {names.get('queue')}"
    words = {"job": "", **step, **names, "about": about, "undone": counted(step.get("undone", 0), "step")}
    text = _TEXTS.get(step["kind"], "{kind}").format_map(words)
    if nodes := step.get("nodes"):
        verdicts = Counter(node["verdict"] for node in nodes)
        fit, total = verdicts["idle"] + verdicts["releasing"], step.get("nodeCount", len(nodes))
        if len(nodes) < total:
            return f"{text}: the best {len(nodes)} of {counted(total, 'node')}"
        unseen = f", and {verdicts['unseen']:,} more were not looked at" if verdicts["unseen"] else ""
        return f"{text}: fits {fit:,} of {counted(total, 'node')}{unseen}"
    return text


def _choice(nodes: list[Step], name: str) -> str | None:
    chosen = next((node for node in nodes if node["name"] == name), None)
    others = [node for node in nodes if node is not chosen]
    if chosen is None:
        return None
    if not others:
        return f"{name} is the only node."
    order = ("idle", "releasing", "unseen", "refused")
    rival = min(others, key=lambda node: (node["total"] is None, -(node["total"] or 0), order.index(node["verdict"])))
    return why_not(chosen, rival)


def why_not(chosen: Step, other: Step) -> str:
    """Why one node of a task's verdicts was taken, and not another."""
    name, rival = chosen["name"], other["name"]
    if other["verdict"] == "refused":
        return f"{name} and not {rival}, which refuses it: {other['cause']}."
    if other["verdict"] == "unseen":
        return f"{name} and not {rival}, which fits but was not looked at: Volcano had found enough nodes."
    if other["total"] is None or chosen["total"] is None:
        return f"{name} and not {rival}: {name} has room now, and {rival} only once terminating pods have gone."
    if other["total"] == chosen["total"]:
        return f"{name} and {rival} both score {number(chosen['total'])}, so the pick is random."
    plugins = {**chosen["scores"], **other["scores"]}
    margins = {plugin: chosen["scores"].get(plugin, 0) - other["scores"].get(plugin, 0) for plugin in plugins}
    parts = [
        f"{plugin} {'+' * (gap > 0)}{number(gap)}"
        for plugin, gap in sorted(margins.items(), key=lambda m: -m[1])
        if gap
    ]
    totals = f"{number(chosen['total'])} against {number(other['total'])}"
    text = f"{name} and not {rival}: it scores {totals} ({listed(parts, most=6)})."
    if (chosen["verdict"], other["verdict"]) == ("releasing", "idle"):
        text += f" In this release the score wins, though {rival} has room now and {name} has not."
    return text

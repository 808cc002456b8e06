"""Every kind's fields, the Scenario document's too."""

from typing import Any

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.schema import kubernetes, operators, storage, volcano
from scheduler_core.manifests.schema.common import top_level
from scheduler_core.manifests.schema.fields import (
    Field,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Struct,
    Text,
    Time,
    duration,
    duration_or_date,
)
from scheduler_core.manifests.schema.unsimulated import VOLCANO_FLAGS
from scheduler_core.model.flags import PROGRAMS
from scheduler_core.model.reach import ASSUMABLE, assumption
from scheduler_core.model.selector_text import parse_selector
from scheduler_core.releases import OFFERED_RELEASES, SWITCHES, resolve_release

SCENARIO_API = "playground/v1"
JOB_COMMANDS = ("AbortJob", "ResumeJob", "RestartJob", "TerminateJob", "CompleteJob")
QUEUE_COMMANDS = ("OpenQueue", "CloseQueue")

SCHEMAS: dict[str, Struct] = kubernetes.SCHEMAS | volcano.SCHEMAS | operators.SCHEMAS | storage.SCHEMAS

_NAMESPACE = Text("The object's namespace; `default` if absent.")
STEP = Struct(
    {
        "at": Text("When, such as 10s or 2026-03-01T09:00:00Z.", parse=duration_or_date),
        "patch": Text("The object to change, such as node/gpu-1."),
        "with": Field("The change, as a JSON merge patch."),
        "delete": Text("The object to delete, such as pod/train-worker-0."),
        "force": Flag("Deletes a pod without waiting for it to stop."),
        "exit": Text("The pod whose containers end."),
        "code": Integer("Their exit code; 0 if absent."),
        "command": Text("What vcctl would send.", " ".join(JOB_COMMANDS + QUEUE_COMMANDS)),
        "target": Text("The job or queue that gets the command."),
        "fail": Text("The node whose machine dies, or `nodes` with a selector."),
        "devices": Mapped(Integer(), "Only this many fail, such as {nvidia.com/gpu: 2}."),
        "recover": Text("The node that is whole and uncordoned again, or `nodes` with a selector."),
        "cordon": Text("The node that takes no new pods, or `nodes` with a selector."),
        "drain": Text("The node that is cordoned and emptied, or `nodes` with a selector."),
        "selector": Text("Chooses the nodes, as kubectl's -l does: rack=r0.", parse=parse_selector),
        "apply": Field("A manifest to create or update."),
        "namespace": _NAMESPACE,
    },
    unread="",
)
_EXPECTATION = Struct(
    {
        "at": Text("When it must hold.", parse=duration_or_date),
        "by": Text("It must hold no later than this.", parse=duration_or_date),
        "object": Text("Such as vcjob/train."),
        "is": Text("Its phase or state, such as Running."),
        "namespace": _NAMESPACE,
    },
    unread="",
)
TIES = Struct(
    {
        "seed": Integer("With any other seed, they fall anew.", bits=64),
        "placing": Mapped(ListOf(Text()), "For each pod, the nodes that won, the best first."),
        "evicting": Mapped(ListOf(Text()), "For each pod, the nodes on which it looks for victims first."),
        "order": ListOf(Text(), "Objects, in the order that chance gave them."),
        "names": ListOf(Text(), "PodGroups, as their real names sorted."),
        "choices": Mapped(Integer(), "Which of so many an object drew."),
    },
    "Written by `mask`: how ties fell under the real names.",
    unread="",
)
SCENARIO = top_level(
    "Adds a title, an end, steps and expectations to the manifests.",
    spec=Struct(
        {
            "title": Text("Shown above the result."),
            "description": Text("Markdown, shown beside the timeline."),
            "volcano": Text("The release to behave like.", " ".join(OFFERED_RELEASES), resolve_release),
            "behaviour": Mapped(
                Flag(),
                "Single switches on top of that release.",
                {name: Flag(switch.summary) for name, switch in SWITCHES.items()},
            ),
            "standIns": ListOf(
                Text("A package's name."), "Installed packages that replace built-in plugins or actions."
            ),
            "flags": Struct(dict.fromkeys(PROGRAMS, VOLCANO_FLAGS), "Arguments of Volcano's programs.", unread=""),
            "seed": Integer("Breaks the ties that real Volcano breaks at random.", bits=64),
            "until": Text("When the run ends; once all has settled if absent.", parse=duration),
            "now": Time("The date and time at 0 s."),
            "context": Text("The kubectl context that `snapshot` read; printed commands name it."),
            "masked": Flag("Its names are stand-ins, so no command is printed for a cluster."),
            "ties": TIES,
            "assumeRunFor": Text("Gives a dump's pods an end.", parse=duration),
            "resubmit": Flag("Schedules a dump's workloads as if just submitted."),
            "assume": ListOf(
                Text("A cause's code.", " ".join(sorted(ASSUMABLE)), assumption),
                "What is not simulated, and is taken to be as its warning says.",
            ),
            "steps": ListOf(STEP, "What happens to the cluster, and when."),
            "expect": ListOf(_EXPECTATION, "What the run is claimed to do."),
        },
        "The run's settings.",
        unread="",
    ),
)


def scenario_document(name: str, spec: dict[str, Any]) -> dict[str, Any]:
    return {"apiVersion": SCENARIO_API, "kind": "Scenario", "metadata": {"name": name}, "spec": spec}


def describe_kinds() -> list[dict[str, Any]]:
    """For an editor's completion. Each `schema` is JSON Schema."""
    scenario = {"name": "scenario", "apiVersion": SCENARIO_API, "kind": "Scenario", "schema": SCENARIO.describe()}
    return [scenario] + [
        {"name": name, "apiVersion": kind.api_version, "kind": kind.api_kind, "schema": SCHEMAS[name].describe()}
        for name, kind in KINDS.items()
        if name != "event"
    ]

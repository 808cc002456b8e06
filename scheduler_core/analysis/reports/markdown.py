"""A shrunk scenario as the text of a bug report."""

import scheduler_core
from scheduler_core.analysis.why.answers import Answer
from scheduler_core.analysis.why.markdown import bullets, fenced, inert
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.releases import resolve_release


def bug_report(scenario: Scenario, claim: str, answer: Answer | None, problems: list[Problem], text: str) -> str:
    settings = scenario.settings
    release = resolve_release(settings.volcano, settings.behaviour)
    changed = ", ".join(f"`{name}={'on' if on else 'off'}`" for name, on in settings.behaviour.items())
    lines = ["## What happens", "", inert(claim), ""]
    for section in answer.evidence if answer else ():
        lines += [f"{inert(section.title)}:", "", *bullets(section.items), ""]
    if answer and answer.volcano:
        lines += [f"{answer.speaker}'s own message:", "", fenced(answer.volcano, "text"), ""]
    lines += [
        "## Setting",
        "",
        f"- Volcano release: {release.name}{' (modelled from its source)' if release.approximate else ''}",
        f"- Switches changed from that release: {changed or 'none'}",
        *(f"- Built-in code replaced by the stand-ins of {inert(package)}" for package in settings.packages),
        f"- Seed: {settings.seed or 0}",
        f"- Seen at {format_duration(settings.until or 0)} of a simulation "
        f"by Volcano Playground (engine {scheduler_core.ENGINE_VERSION})",
        "",
        "## Not simulated, or assumed",
        "",
        *([f"- {inert(problem.message)}" for problem in problems] or ["Nothing that this scenario uses."]),
        "",
        "## To reproduce",
        "",
        "Save this as `shrunk.yaml`. `volcano-playground why -f shrunk.yaml` shows the above, and "
        "`volcano-playground export -f shrunk.yaml` writes it out for real Volcano on KWOK nodes.",
        "",
        fenced(text, "yaml"),
    ]
    return "\n".join(lines) + "\n"

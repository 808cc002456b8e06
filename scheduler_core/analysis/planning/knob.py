"""Something that a plan may vary."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from scheduler_core.analysis.planning.results import KnobKind
from scheduler_core.manifests.editing.editor import Editor
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.model.objects import Body, dig


class Knob(ABC):
    """It keeps only plain values of the scenario, since it is sent to every worker."""

    kind: KnobKind
    label: str
    values: tuple[str, ...]  # in their natural order, with the current one
    current: str  # what the input ends with
    is_steady: bool  # the input has that from its start

    @abstractmethod
    def apply(self, editor: Editor, value: str) -> None:
        """So that the value holds for the whole run."""

    @abstractmethod
    def describe(self, value: str) -> str:
        """The change as an order, without a capital."""

    def cost(self, value: str) -> float:
        return 0

    def show(self, value: str) -> str:
        return f"{self.label} {value or 'unset'}"


def change_objects(editor: Editor, kind: str, word: str, change: Callable[[str, Entry], Body | None]) -> None:
    """`change` is given the name of each object of that kind whose text may hold the word. None deletes it."""

    def of_kind(entry: Entry) -> Body | None:
        is_chosen = entry.kind and entry.kind.name == kind
        return change(entry.field("metadata", "name"), entry) if is_chosen else entry.body

    editor.change_all(word, of_kind)


def change_steps(editor: Editor, change: Callable[[str, Body], Body | None]) -> None:
    """`change` is given each step that names an object, with its reference. None deletes the step."""

    def changed(step: Body) -> Body | None:
        verbs = ("patch", "delete", "fail", "recover", "cordon", "drain")
        target = next((step[verb] for verb in verbs if "/" in str(step.get(verb))), None)
        return change(parse_ref(target, step.get("namespace") or "default"), step) if target else step

    def of_script(entry: Entry) -> Body:
        body: Body = entry.body
        steps = dig(body, "spec", "steps") if entry.is_scenario else None
        kept = [one for step in steps or () if step and (one := changed(step))]
        return body | {"spec": body["spec"] | {"steps": kept}} if steps and kept != steps else body

    editor.change_all("Scenario", of_script)


def comment(text: str) -> str:
    """For the top of a YAML document. No name in it can end the line."""
    return f"# {''.join(letter if letter.isprintable() else ' ' for letter in text)}\n"

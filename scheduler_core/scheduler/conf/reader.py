"""Reads volcano-scheduler.conf, and finds what Volcano would reject or silently pass over."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model import codes
from scheduler_core.model.durations import duration_or_none
from scheduler_core.model.payloads import ConfiguredPlugin, SchedulerData
from scheduler_core.model.problems import Severity
from scheduler_core.model.reach import EVERY_JOB, NO_JOB, VOLCANOS_JOBS, Reach
from scheduler_core.model.reasons import Reason
from scheduler_core.releases.contents import QUOTED_BOOLEANS, UNKNOWN_ACTIONS, WENT, Noun
from scheduler_core.scheduler import registry
from scheduler_core.scheduler.cache.booleans import FALSE_WORDS, TRUE_WORDS
from scheduler_core.scheduler.cache.declared import Declared
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.conf.answers import check_answers
from scheduler_core.scheduler.conf.decoding import Undecodable, decoded
from scheduler_core.scheduler.conf.lookup import find_action, find_plugin, is_built_in
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.framework.flags import FLAGS
from scheduler_core.scheduler.plugin import Argument, Configurable, Plugin
from scheduler_core.scheduler.policies import Policies

_REJECTED = "Volcano would reject the whole configuration and go on with its previous or built-in one"
_MANAGED = "extender.managedResources"
_BOOLEANS = dict.fromkeys(TRUE_WORDS, True) | dict.fromkeys(FALSE_WORDS, False)
_FORMER_FLAGS = tuple(name for noun, name in WENT if noun == "flag" and name not in FLAGS)
_NOUNS = {"int": "a whole number, unquoted", "float": "a number, unquoted", "bool": "true or false", "string": "text"}


class Flaw(NamedTuple):
    severity: Severity
    code: str
    message: str
    path: Path  # within the configuration
    reach: Reach = NO_JOB  # while the configuration is in force


@dataclass(frozen=True)
class PluginEntry:
    kind: type[Plugin]
    flags: Mapping[str, bool]
    arguments: Mapping[str, Any]

    def build(self, ledger: LedgerView) -> Plugin:
        plugin = self.kind(ledger, self.arguments)
        plugin.flags = self.flags
        if not is_built_in(self.kind):
            check_answers(plugin)
        return plugin


@dataclass
class Config:
    actions: list[tuple[type[Action], Mapping[str, Any]]] = field(default_factory=list)
    tiers: list[list[PluginEntry]] = field(default_factory=list)
    action_names: list[str] = field(default_factory=list)
    rejected: bool = False  # Volcano goes on with its previous or built-in configuration
    crash: Reason | None = None  # it exits in every cycle

    @property
    def kinds(self) -> list[type[Configurable]]:
        return [*(action for action, _ in self.actions), *(entry.kind for tier in self.tiers for entry in tier)]

    def declared(self) -> Declared:
        annotations = sorted({key for kind in self.kinds for key in kind.ANNOTATIONS})
        return Declared(tuple(annotations), tuple(sorted({path for kind in self.kinds for path in kind.FIELDS})))

    def to_json(self) -> SchedulerData:
        tiers: list[list[ConfiguredPlugin]] = [
            [{"name": e.kind.name, "flags": e.flags, "arguments": e.arguments} for e in tier] for tier in self.tiers
        ]
        return {"actions": self.action_names, "tiers": tiers}


@lru_cache(maxsize=32)
def parse_config(text: str, policies: Policies, stand_ins: tuple[str, ...] = ()) -> tuple[Config, list[Flaw]]:
    """Leaves out of the configuration whatever it finds a flaw in. Raises InputError for code that cannot be had."""
    reader = _Reader(policies, stand_ins)
    reader.read(parse_value(text))
    reader.config.rejected |= any(flaw.severity == "error" for flaw in reader.flaws)
    return reader.config, reader.flaws


class _Reader:
    def __init__(self, policies: Policies, stand_ins: tuple[str, ...]) -> None:
        self._contents, self._stand_ins = policies.contents, stand_ins
        self.config = Config()
        self.flaws: list[Flaw] = []
        self._seen: dict[str, Path] = {}
        self._given_arguments: dict[str, Any] = {}

    def read(self, document: Any) -> None:
        top = self._mapping(document, (), ("actions", "tiers", "configurations", "metrics"))
        self._actions(top)
        for number, tier in enumerate(self._list(top, "tiers", ())):
            path = ("tiers", number)
            listed = self._list(self._mapping(tier, path, ("plugins",)), "plugins", path)
            entries = [self._plugin(entry, (*path, "plugins", place)) for place, entry in enumerate(listed)]
            self.config.tiers.append([entry for entry in entries if entry])
        self._conflicts()

    def _conflicts(self) -> None:
        """Each is reported at the later of the two entries."""
        for tier in self.config.tiers:
            for entry in tier:
                for conflict in entry.kind.CONFLICTS:
                    others = [other.kind.name for other in tier] if conflict.in_same_tier else self._seen
                    if conflict.other in others and (not conflict.with_flag or entry.flags.get(conflict.with_flag)):
                        message = (
                            f"{conflict.message}: {_REJECTED}" if conflict.severity == "error" else conflict.message
                        )
                        path = max(self._seen[entry.kind.name], self._seen[conflict.other])
                        self._flaw(conflict.severity, "conflict", message, path)

    def _actions(self, top: dict[str, Any]) -> None:
        given: dict[str, tuple[dict[str, Any], Path]] = {}
        for number, entry in enumerate(self._list(top, "configurations", ())):
            path = ("configurations", number)
            entry = self._mapping(entry, path, ("name", "arguments"))
            given.setdefault(str(entry.get("name")), (entry, path))
        if not isinstance(top.get("actions"), str):
            message = f'actions must be one line of text, such as "enqueue, allocate, backfill": {_REJECTED}'
            self._flaw("error", "actions", message, ("actions",))
            return
        names = [name.strip() for name in top["actions"].split(",")]
        rejects = self._contents.lacks("leniency", UNKNOWN_ACTIONS)
        for name in names:
            if rejects and (when := self._contents.lacks("action", name)):
                self.config.rejected = True
                outcome = "this release rejects the whole configuration, and goes on with its previous or built-in one"
                self._flaw("warning", "rejected", f"the action {name} {when}; {outcome}", ("actions",))
            elif self._lacks("action", name, ("actions",)):
                continue
            elif kind := find_action(name, self._stand_ins):
                self.config.actions.append((kind, self._arguments(kind, *given.get(name, ({}, ())))))
                self.config.action_names.append(name)
            else:
                message = (
                    f"there is no action {name!r}{_hint(name, (*registry.ACTIONS, *registry.installed_actions()))}"
                )
                message += f": {_REJECTED}" if rejects else ", and this release carries on without it"
                reach = EVERY_JOB if name else NO_JOB  # it may be a vendor's, and evict
                self._flaw("error" if rejects else "warning", "unknown-action", message, ("actions",), reach)
        for name in given.keys() - names:
            message = f"{name!r} is not among the actions{_hint(name, names)}, so Volcano ignores these arguments"
            self._flaw("warning", "ignored", message, given[name][1])

    def _plugin(self, value: Any, path: Path) -> PluginEntry | None:
        entry = self._mapping(value, path, ("name", "arguments", *FLAGS, *_FORMER_FLAGS))
        name = str(entry.get("name", ""))
        if self._lacks("plugin", name, path):
            return None
        kind = find_plugin(name, self._stand_ins)
        if kind is None and name in registry.UNSIMULATED_PLUGINS:
            message = f"the plugin {name} is not simulated; it is assumed that {registry.UNSIMULATED_PLUGINS[name]}"
            self.flaws.append(Flaw("warning", f"unsimulated-{name}", message, path, self._reach_of(name, entry)))
        elif kind is None:
            hint = _hint(name, (*registry.PLUGINS, *registry.UNSIMULATED_PLUGINS))
            message = (
                f"Volcano has no plugin {name!r}{hint}, and carries on without it. "
                "If it is a vendor's, it is not simulated: it is assumed to have no opinion"
            )
            self._flaw("warning", "unknown-plugin", message, path, VOLCANOS_JOBS if name else NO_JOB)
        if kind is None:
            return None
        if name in self._seen:
            message = f"{name} is listed twice; Volcano asks it twice, both times with the later entry's arguments"
            if self._given_arguments[name] == (entry.get("arguments") or {}):
                self._flaw("warning", "duplicate-plugin", message, path)
            else:
                message += ". Here each entry keeps its own"
                self._flaw("warning", "duplicate-arguments", message, path, VOLCANOS_JOBS)
        self._given_arguments[name] = entry.get("arguments") or {}
        self._seen[name] = path
        stated = [flag for flag in (*FLAGS, *_FORMER_FLAGS) if entry.get(flag) is not None]
        flags = {flag: entry[flag] for flag in stated if not self._lacks("flag", flag, (*path, flag), name)}
        for flag in flags.keys() - FLAGS.keys():
            self._unsimulated("flag", flag, (*path, flag), VOLCANOS_JOBS)
            del flags[flag]
        for flag in [flag for flag, on in flags.items() if not isinstance(on, bool)]:
            self._flaw("error", "type", f"{flag} must be true or false, unquoted: {_REJECTED}", (*path, flag))
            del flags[flag]
        return PluginEntry(kind, flags, self._arguments(kind, entry, path))

    def _arguments(self, kind: type[Configurable], entry: dict[str, Any], path: Path) -> dict[str, Any]:
        path = (*path, "arguments")
        accepted = {}
        given = self._mapping(entry.get("arguments"), path)
        for name in given:
            fitting = (a for a in kind.ARGUMENTS if a.name == name or (a.name[-1] == "." and name.startswith(a.name)))
            argument = next(fitting, None)
            if self._lacks("argument", argument.name if argument else name, (*path, name), kind.name):
                continue
            try:
                value = decoded(kind.name, name, given)
            except Undecodable as error:
                self._crash(kind.name, error, path)
                continue
            if argument is None:
                hint = _hint(name, [argument.name for argument in kind.ARGUMENTS])
                message = f"{kind.name} has no argument {name!r}{hint}, and Volcano ignores it"
                self._flaw("warning", "unknown-argument", message, (*path, name))
            elif (typed := _typed(argument, value)) is None:
                noun = _NOUNS.get(argument.type, f"a valid {argument.type}")
                message = f"{name} must be {noun}; Volcano ignores {value!r} and uses its default"
                self._flaw("warning", "ignored", message, (*path, name))
            elif typed != value and (when := self._contents.lacks("leniency", QUOTED_BOOLEANS)):
                outcome = f"this release ignores {name}: {value!r}, and uses its default"
                self._flaw("warning", "not-in-release", f"reading a quoted boolean {when}; {outcome}", (*path, name))
            elif not argument.simulated and typed and typed != argument.default:
                # What concerns DRA bears only on pods with claims, which are undetermined as it is.
                reach = NO_JOB if name.startswith("capacity.D") else VOLCANOS_JOBS
                self._unsimulated("argument", name, (*path, name), reach)
            else:
                accepted[name] = typed
        return accepted

    def _crash(self, plugin: str, error: Undecodable, path: Path) -> None:
        facts: codes.BadArgument = {"plugin": plugin, "argument": list(error.path), "wanted": error.wanted}
        self.config.crash = self.config.crash or codes.BAD_ARGUMENT("scheduler", facts)
        outcome = "Volcano's scheduler crashes on anything else, again at each restart, so it places nothing"
        message = f"{'.'.join(map(str, error.path))} must be {error.wanted}; {outcome}"
        self._flaw("warning", "crash", message, (*path, *error.path))

    def _mapping(self, value: Any, path: Path, known: Collection[str] = ()) -> dict[str, Any]:
        if not isinstance(value, dict):
            if value is not None:
                self._flaw("error", "type", f"expected keys and values here, not {value!r:.40}: {_REJECTED}", path)
            return {}
        for key in value if known else ():
            if key not in known:
                message = f"Volcano does not know {key!r} here{_hint(key, known)}, and ignores it"
                self._flaw("warning", "unknown-field", message, (*path, key))
        return value

    def _list(self, parent: dict[str, Any], key: str, path: Path) -> list[Any]:
        value = parent.get(key)
        if not isinstance(value, list | None):
            self._flaw("error", "type", f"{key} must be a list: {_REJECTED}", (*path, key))
        return value if isinstance(value, list) else []

    def _lacks(self, noun: Noun, name: str, path: Path, owner: str = "") -> bool:
        """Whether only other releases have it, which is then a flaw."""
        when = self._contents.lacks(noun, name) or self._contents.lacks(noun, f"{owner}:{name}")
        if when:
            what = f"{owner}'s {noun}" if owner else f"the {noun}"
            self._flaw("warning", "not-in-release", f"{what} {name} {when}; this release carries on without it", path)
        return when is not None

    def _reach_of(self, plugin: str, entry: dict[str, Any]) -> Reach:
        """Of one of Volcano's plugins that is not simulated."""
        if plugin == "rescheduling":
            return EVERY_JOB if "shuffle" in self.config.action_names else NO_JOB  # no other action asks it
        if plugin == "numa-aware":
            return Reach("volcano", pods="guaranteed")
        arguments = entry.get("arguments")
        managed = arguments.get(_MANAGED) if plugin == "extender" and isinstance(arguments, dict) else None
        if isinstance(managed, list) and not self._contents.lacks("argument", f"extender:{_MANAGED}"):
            return Reach("volcano", resources=tuple(map(str, managed)))
        return VOLCANOS_JOBS

    def _unsimulated(self, what: str, name: str, path: Path, reach: Reach) -> None:
        message = f"the {what} {name} is not simulated; it is assumed that it has no effect"
        self.flaws.append(Flaw("warning", "unsimulated-argument", message, path, reach))

    def _flaw(self, severity: Severity, code: str, message: str, path: Path, reach: Reach = NO_JOB) -> None:
        self.flaws.append(Flaw(severity, f"conf-{code}", message, path, reach))


def _typed(argument: Argument, value: Any) -> Any:
    """None where Volcano would not take the value."""
    if argument.type == "bool" and isinstance(value, str):
        return _BOOLEANS.get(value)
    if argument.type == "duration":
        return value if duration_or_none(value) else None
    if argument.type in ("int", "float"):
        allowed = (int,) if argument.type == "int" else (int, float)
        return value if type(value) in allowed and abs(value) < 2**31 else None
    return value if type(value) in {"bool": (bool,), "string": (str,), "object": (dict, list)}[argument.type] else None


def _hint(word: str, known: Collection[str]) -> str:
    close = get_close_matches(word[:100], known, n=1, cutoff=0.7)
    return f" (did you mean {close[0]}?)" if close else ""

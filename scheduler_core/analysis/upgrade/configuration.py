"""How two releases read one scheduler configuration."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from scheduler_core.analysis.fixes.drafts import ClusterDraft
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.manifests.editing.rewriting import with_value
from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.objects import Body, dig
from scheduler_core.releases.contents import CAME, WENT
from scheduler_core.scheduler.conf.lookup import find_plugin
from scheduler_core.scheduler.conf.reader import Config, Flaw, parse_config
from scheduler_core.simulation.loading import configurations


@dataclass(frozen=True)
class Reading:
    """One release's, of the input's last configuration or else of its own default."""

    side: Side

    @cached_property
    def own_text(self) -> str | None:
        return next((text for text, _ in reversed([*configurations(self.side.scenario)])), None)

    @property
    def text(self) -> str:
        return self.side.release.contents.default_configuration if self.own_text is None else self.own_text

    @property
    def config(self) -> Config:
        return parse_config(self.text, self.side.policies, self.side.scenario.settings.packages)[0]

    @property
    def default(self) -> Config:
        return parse_config(self.side.release.contents.default_configuration, self.side.policies)[0]

    @property
    def flaws(self) -> list[Flaw]:
        """Volcano's own objections, and not what the playground lacks."""
        _, flaws = parse_config(self.text, self.side.policies, self.side.scenario.settings.packages)
        return [flaw for flaw in flaws if flaw.code.startswith("conf-")]

    def flaws_beyond(self, other: "Reading | None") -> list[Flaw]:
        known = {other._identity(flaw) for flaw in other.flaws} if other else set()
        return [flaw for flaw in self.flaws if self._identity(flaw) not in known]

    def _identity(self, flaw: Flaw) -> tuple[str, Path, str]:
        """All actions share a path, so only there does the message count."""
        named = flaw.message.replace(self.side.release.name, "") if flaw.path == ("actions",) else ""
        return flaw.severity, flaw.path, named

    def without(self, flaws: Sequence[Flaw], draft: ClusterDraft) -> None:
        """Takes out the entries at fault, which this release does not use."""
        draft.configure(partial(self._without, flaws))

    def _without(self, flaws: Sequence[Flaw], conf: Body) -> Body:
        for path in sorted({flaw.path for flaw in flaws}, key=_sortable, reverse=True):
            if path == ("actions",):
                conf = conf | {"actions": ", ".join(self.config.action_names)}
            elif path:
                conf = with_value(conf, path[:-1], _less(dig(conf, *path[:-1]), path[-1]))
        return conf

    def successors(self, flaws: Sequence[Flaw]) -> dict[Path, str]:
        """For each argument at fault that went to a plugin as that came: `predicate.X` is now `deviceshare.X`."""
        conf, found = parse_value(self.text), {}
        for path in (flaw.path for flaw in flaws if flaw.path[4:5] == ("arguments",)):
            went = WENT.get(("argument", f"{dig(conf, *path[:4], 'name')}:{path[-1]}"))
            arrivals = (find_plugin(name) for (noun, name), came in CAME.items() if noun == "plugin" and came == went)
            for kind in filter(None, arrivals):
                name = f"{kind.name}.{str(path[-1]).partition('.')[2]}"
                if any(argument.name == name for argument in kind.ARGUMENTS):
                    found[path] = name
        return found

    def with_successors(self, flaws: Sequence[Flaw], draft: ClusterDraft) -> None:
        """A plugin that is not listed yet goes at the end of the argument's tier."""

        def change(conf: Body) -> Body:
            for path, name in self.successors(flaws).items():
                plugin = name.partition(".")[0]
                listed = (
                    ("tiers", number, "plugins", place)
                    for number, tier in enumerate(conf["tiers"])
                    for place, entry in enumerate(tier.get("plugins") or [])
                    if entry.get("name") == plugin
                )
                entry = next(listed, (*path[:3], len(dig(conf, *path[:3]))))
                conf = with_value(conf, (*entry, "name"), plugin)
                conf = with_value(conf, (*entry, "arguments", name), dig(conf, *path))
            return self._without(flaws, conf)

        draft.configure(change)


def _sortable(path: Path) -> list[str]:
    return [f"{key:09}" if isinstance(key, int) else key for key in path]


def _less(holder: Any, key: str | int) -> Any:
    if isinstance(holder, dict):
        return {name: value for name, value in holder.items() if name != key}
    return [*holder[: int(key)], *holder[int(key) + 1 :]]


def place(text: str, path: Path) -> str:
    """Such as `plugin binpack, binpack.weight`."""
    conf = parse_value(text)
    depth, noun = (4, "plugin") if path[:1] == ("tiers",) else (2, "action")
    name = dig(conf, *path[:depth], "name") if len(path) >= depth else None
    entry = [f"{noun} {name}"] if name else []
    return ", ".join([*entry, *(str(key) for key in path[-1:] if not name or len(path) > depth)])


def differences(old: Config, new: Config) -> Iterator[str]:
    """Between what two readings come to."""
    before, after = _settings(old), _settings(new)
    for name in before | after:
        if name not in after or name not in before:
            yield f"{name} {'goes' if name in before else 'is added'}"
            continue
        for key in before[name] | after[name]:
            was, now = (json.dumps(one[name][key]) if key in one[name] else "its default" for one in (before, after))
            if was != now:
                yield f"{name}: {key} goes from {was} to {now}"
    if [name for name in before if name in after] != [name for name in after if name in before]:
        yield "the order of the actions or plugins changes"


def _settings(config: Config) -> dict[str, dict[str, Any]]:
    found = {f"the action {action.name}": dict(arguments) for action, arguments in config.actions}
    for number, tier in enumerate(config.tiers, 1):
        found |= {f"the plugin {one.kind.name}": {"tier": number, **one.flags, **one.arguments} for one in tier}
    return found

"""What Volcano's logs say went wrong: a crash, or a configuration that it could not follow."""

import re
from collections.abc import Iterable

from conformance.recorder.processes import ClusterFault, Processes

_KLOG_PREFIX = r"\d{4} [^\]\n]*\] "
_LAST_WORDS = re.compile(rf"^((?:panic|fatal error): .*)|^F{_KLOG_PREFIX}(.*)", re.MULTILINE)
_CONFIGURATION = {
    # The configuration is quoted in the middle of this message, over many lines.
    "rejected configuration": re.compile(r"[Ss]cheduler config (?s:.*?) is invalid: (?P<line>.*)"),
    "unknown action {name}": re.compile(r"\] (?P<line>Failed to find Action +(?P<name>[^\s,]+).*)"),
    "unknown plugin {name}": re.compile(r"\] (?P<line>Failed to get plugin (?P<name>\S+)\.)$", re.MULTILINE),
}


def crashes(programs: Processes) -> Iterable[tuple[str, str]]:
    """Raises ClusterFault if one went without a panic or a fatal error, as when it is killed."""
    for name, code in programs.exited().items():
        said = _LAST_WORDS.search(programs.log(name).read_text(errors="replace"))
        if code <= 0 or not said:
            raise ClusterFault(f"{name} exited with {code}: see {programs.log(name)}")
        yield f"{name} crash", (said[1] or said[2]).removesuffix(" [recovered]")


def configuration_faults(scheduler_log: str) -> Iterable[tuple[str, str]]:
    for incident, pattern in _CONFIGURATION.items():
        for found in pattern.finditer(scheduler_log):
            yield incident.format_map(found), found["line"]

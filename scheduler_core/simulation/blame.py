"""Whose error stopped a run. It is read off the traceback, so a run without one pays nothing."""

from pathlib import Path
from traceback import format_exception, walk_tb
from types import FrameType

from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import PluginError
from scheduler_core.scheduler.conf.answers import CheckedStage
from scheduler_core.scheduler.conf.lookup import is_built_in
from scheduler_core.scheduler.plugin import Configurable, Plugin
from scheduler_core.scheduler.scheduler import Scheduler
from scheduler_core.simulation.outside import Configured

_MOST_CHARACTERS = 300


def blamed(error: Exception, configured: Configured, now: int) -> PluginError | None:
    """None for a fault of the engine's own."""
    frames = list(walk_tb(error.__traceback__))
    stages: dict[type[Configurable], str] = {}  # outermost first, each with the method that it was entered by
    for frame, _ in frames:
        owner = _owner(frame)
        if isinstance(owner, CheckedStage):
            stages.setdefault(type(owner.plugin), owner.stage)
        elif isinstance(owner, Configurable) and frame.f_code.co_name != "run":  # which only calls `execute`
            stages.setdefault(type(owner), frame.f_code.co_name)
    # Built-in code that fails under outside code has most likely been given something wrong.
    suspects = [kind for kind in stages if not is_built_in(kind)] or [k for k in stages if issubclass(k, Plugin)]
    what, at = f"{type(error).__name__}: {error!s:.{_MOST_CHARACTERS}}".removesuffix(": "), format_duration(now)
    if suspects:
        kind = suspects[-1]
        own = [(frame, line) for frame, line in frames if frame.f_globals.get("__name__") == kind.__module__]
        where = f" ({Path(own[-1][0].f_code.co_filename).name}:{own[-1][1]})" if own else ""
        message = f"{configured.describe(kind)} failed in {stages[kind]} at {at}: {what}{where}"
    elif configured.outside and any(isinstance(_owner(frame), Scheduler) for frame, _ in frames):
        whose = " or ".join(map(configured.describe, configured.outside))
        message = f"the scheduler failed at {at}, perhaps on an answer of {whose}: {what}"
    else:
        return None
    return PluginError(message, _traceback(error, suspects[-1] if suspects else None))


def _owner(frame: FrameType) -> object:
    code = frame.f_code
    return frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None


def _traceback(error: Exception, kind: type[Configurable] | None) -> str:
    """From where the engine called it. Empty where it has returned, and its answer is what is wrong."""
    trace = error.__traceback__
    while kind and trace and type(_owner(trace.tb_frame)) is not kind:
        trace = trace.tb_next
    return "".join(format_exception(type(error), error, trace)) if trace else ""

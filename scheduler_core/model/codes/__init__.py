"""The catalogue of reasons: each one's code, category and facts.

    reason = codes.QUEUE_MISSING("scheduler", {"queue": "queue/team"})
    if codes.QUEUE_MISSING.matches(reason):
        print(reason.facts["queue"])

mypy checks the facts on both sides. Objects are references, though nodes go by name in the scheduler's reasons. Amounts
are in natural units, and times in milliseconds. `message` is the real component's own text.

Stored runs hold these codes and facts, so none may be renamed or dropped, and a new fact is NotRequired.
"""

from scheduler_core.model.codes.admission import *  # noqa: F403
from scheduler_core.model.codes.autoscaling import *  # noqa: F403
from scheduler_core.model.codes.code import *  # noqa: F403
from scheduler_core.model.codes.controllers import *  # noqa: F403
from scheduler_core.model.codes.evictions import *  # noqa: F403
from scheduler_core.model.codes.gangs import *  # noqa: F403
from scheduler_core.model.codes.machines import *  # noqa: F403
from scheduler_core.model.codes.nodes import *  # noqa: F403
from scheduler_core.model.codes.protections import *  # noqa: F403
from scheduler_core.model.codes.queues import *  # noqa: F403
from scheduler_core.model.codes.revocable_zones import *  # noqa: F403
from scheduler_core.model.codes.volumes import *  # noqa: F403

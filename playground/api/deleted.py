"""A scenario's token goes with the scenario. Whoever then asks for it with that token is told that it is gone."""

import re

from django.http import HttpRequest

from playground.access.callers import caller_of
from playground.analyses.models import Analysis
from playground.plans.models import Plan
from playground.runs.models import Run
from playground.scenarios.models import Scenario

_MODELS = {"scenarios": Scenario, "runs": Run, "analyses": Analysis, "plans": Plan}
_ADDRESS = re.compile(rf"/(?:api/v1|ws)/({'|'.join(_MODELS)})/([\w-]+)")


def asks_for_deleted(request: HttpRequest) -> bool:
    """False for those who would not be admitted without their token: they learn nothing."""
    named = _ADDRESS.match(request.path)
    if not named or caller_of(request).lacks_login:
        return False
    return not _MODELS[named[1]]._default_manager.filter(pk=named[2]).exists()

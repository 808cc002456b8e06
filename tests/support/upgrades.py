"""Checking an upgrade of a few documents."""

from scheduler_core.analysis.upgrade.checking import check_upgrade
from tests.support import objects as make
from tests.support.answers import dumped, scenario_of

GUARANTEED = make.queue("team", guarantee={"cpu": "2"})
CLUSTER = [*map(dumped, [make.conf(), make.node("n"), make.queue("default")]), make.job("x")]


def check(*documents, current="v1.10.2", to="v1.15.1", **options):
    return check_upgrade(scenario_of(*documents, until=None, volcano=current), to, **{"seeds": 2} | options)

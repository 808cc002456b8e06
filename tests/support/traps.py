"""The traps' own examples as documents to vary, and what is said of them."""

import yaml

from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.traps import TRAPS
from scheduler_core.analysis.traps.checking import check_traps
from scheduler_core.manifests.editing.rewriting import with_value
from tests.support.answers import scenario_of


def example(trap):
    return list(yaml.safe_load_all(TRAPS[trap].example))


def edited(documents, name, path, value):
    """With that field set in each document of that name. In `path`, ~ stands for a slash within a key."""
    keys = tuple(int(key) if key.isdecimal() else key.replace("~", "/") for key in path.split("/"))
    assert any(one["metadata"]["name"] == name for one in documents)
    return [with_value(one, keys, value) if one["metadata"]["name"] == name else one for one in documents]


def without(documents, *names):
    return [one for one in documents if one["metadata"]["name"] not in names]


def configured(documents, configmap):
    return [*(one for one in documents if one["kind"] != "ConfigMap"), configmap]


def named(answer):
    return [found.trap.name for found in answer.traps]


def check(*documents, accepted=(), **settings):
    run = simulate(scenario_of(*documents, **settings))
    return check_traps(run.state(), run.release, run.problems, accepted)

"""Which releases are accepted, and what each ships."""

import pytest

from conformance import recordings
from conformance.corpus import scenarios
from scheduler_core import InputError, Settings, load, simulate
from scheduler_core.analysis.compare.comparison import compare_variants
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.releases import RECORDED_RELEASES, resolve_release
from scheduler_core.releases.contents import CAME
from scheduler_core.scheduler.conf.catalogue import catalogue
from scheduler_core.scheduler.registry import UNSIMULATED_ARGUMENTS
from tests.support.objects import conf, job, manifest, node, pod, queue, template
from tests.support.outcome import as_file, play

GANG = [node("n", cpu=2), job("a", 3)]  # it starts only where the gang plugin is not in force


def warnings(run):
    return {problem.code: problem.message for problem in run.simulation.problems if problem.severity == "warning"}


def refused(run):
    return [change.name for change in run.changes if change.kind == "refusal"]


def plugins(run):
    return {plugin["name"] for tier in run.state.find("scheduler/volcano").data["tiers"] for plugin in tier}


def scheduler_of(tag):
    made = template()
    made["spec"]["containers"][0]["image"] = f"volcanosh/vc-scheduler:{tag}"
    return manifest("apps/v1", "Deployment", "volcano-scheduler", spec={"template": made})


@pytest.mark.parametrize(
    ("given", "name"),
    [(None, "v1.15.1"), ("1.7.3", "v1.7.3"), ("v1.16.0-alpha.1", "v1.16.0-alpha.1"), ("v1.12.2-vendor.4", "v1.12.2")],
)
def test_any_patch_of_a_known_minor_is_accepted(given, name):
    assert resolve_release(given).name == name


@pytest.mark.parametrize(("name", "word"), [("v1.6.0", "old"), ("v1.17.0", "new"), ("v1.99.0", "new"), ("2.8", "new")])
def test_an_unknown_minor_is_refused_also_in_a_dump_until_another_is_named(name, word):
    files = [as_file([scheduler_of(name), node("n"), job("a")])]
    for settings in Settings(), Settings(name):
        with pytest.raises(InputError, match=f"too {word}: releases from v1.7 to v1.16"):
            load(files, settings)
    assert simulate(load(files, Settings("v1.7.0"))).release.name == "v1.7.0"


def test_the_recorded_releases_are_those_that_have_recordings():
    assert set(RECORDED_RELEASES) == {release for one in scenarios() for release in recordings.read(one.name)}


@pytest.mark.parametrize(
    ("name", "source"),
    [*((name, None) for name in RECORDED_RELEASES), ("v1.12.0", "its source"), ("v1.15.9", "the source of v1.15.1")],
)
def test_only_a_release_without_recordings_is_said_to_be_modelled(name, source):
    notes = [problem.message for problem in load([as_file([node("n")])], Settings(name)).problems]
    assert [note.split(",")[0] for note in notes] == [f"Volcano {name} is modelled from {source}"] * bool(source)


@pytest.mark.parametrize(
    ("name", "has"), [("v1.14.3", False), ("v1.14.4", True), ("v1.15.0", False), ("v1.15.1", True), ("v1.16.0", True)]
)
def test_a_backport_starts_at_its_patch(name, has):
    assert resolve_release(name).has("depends-on-counts-succeeded") is has


def test_the_table_names_only_what_a_configuration_can():
    known = catalogue()
    parts = {f"{noun}:{entry['name']}" for noun in ("action", "plugin") for entry in known[f"{noun}s"]}
    assert {f"{noun}:{name}" for noun, name in CAME if noun in ("action", "plugin")} <= parts
    entries = [*known["actions"], *known["plugins"]]
    arguments = {f"{entry['name']}:{argument['name']}" for entry in entries for argument in entry["arguments"]}
    arguments |= {f"{plugin}:{name}" for plugin, names in UNSIMULATED_ARGUMENTS.items() for name in names}
    current = resolve_release().contents
    assert {name for noun, name in CAME if noun == "argument" and not current.lacks(noun, name)} <= arguments


@pytest.mark.parametrize(
    ("name", "plugin"), [("v1.9.1", "proportion"), ("v1.10.2", "capacity"), ("1.11", "proportion")]
)
def test_the_default_configuration_is_the_installers(name, plugin):
    assert plugins(play(node("n"), volcano=name)) & {"proportion", "capacity"} == {plugin}


@pytest.mark.parametrize(
    ("name", "code", "running"),
    [
        ("v1.10.2", "conf-rejected", {}),
        ("v1.12.2", "conf-not-in-release", {"a": 2}),
        ("v1.14.4", "conf-rejected", {}),
        ("v1.15.0", None, {"a": 2}),
    ],
)
def test_a_later_action_has_the_configuration_rejected_or_is_skipped(name, code, running):
    run = play(conf("enqueue, allocate, gangpreempt", ["predicates"]), *GANG, volcano=name)
    assert (run.running, list(warnings(run))) == (running, [code] * bool(code))
    assert all("gangpreempt came in Volcano v1.15.0" in message for message in warnings(run).values())


def test_a_rejected_configuration_leaves_the_previous_one_or_else_the_built_in_one():
    later = conf("allocate, gangreclaim", at=5)
    assert plugins(play(conf("allocate", ["sla"]), later, node("n"), volcano="v1.14.4")) == {"sla"}
    built_in = plugins(play(conf("allocate, gangreclaim", ["sla"]), node("n"), volcano="v1.14.4"))
    assert built_in & {"sla", "binpack", "proportion"} == {"proportion"}


def test_a_misspelt_action_is_an_error_only_where_it_is_rejected():
    assert "conf-unknown-action" in warnings(play(conf("allocate, prempt"), node("n"), volcano="v1.13.0"))
    with pytest.raises(InputError, match="did you mean preempt"):
        play(conf("allocate, prempt"), node("n"), volcano="v1.14.0")


@pytest.mark.parametrize(
    ("entry", "name", "said", "kept"),
    [
        ({"name": "network-topology-aware"}, "v1.11.2", "network-topology-aware came in Volcano v1.12.0", None),
        ({"name": "capacity", "enableHierarchy": True}, "v1.10.2", "enableHierarchy came in Volcano v1.11.0", {}),
        ({"name": "nodegroup", "arguments": {"strict": False}}, "v1.12.2", "strict came in Volcano v1.13.0", {}),
        ({"name": "drf", "enableNamespaceOrder": True}, "v1.8.0", "was removed in Volcano v1.8.0", {}),
    ],
)
def test_a_plugin_flag_or_argument_of_another_release_is_ignored(entry, name, said, kept):
    run = play(conf("allocate", [entry]), node("n"), volcano=name)
    [tier] = run.state.find("scheduler/volcano").data["tiers"]
    assert next((plugin["flags"] | plugin["arguments"] for plugin in tier), None) == kept
    assert said in warnings(run)["conf-not-in-release"]


@pytest.mark.parametrize(("name", "running"), [("v1.14.4", {}), ("v1.15.0", {"a": 1})])
def test_a_quoted_boolean_is_read_from_v1_15(name, running):
    tolerant = {"name": "predicates", "arguments": {"predicate.TaintTolerationEnable": "false"}}
    tainted = node("n", taints=[{"key": "k", "effect": "NoSchedule"}])
    run = play(conf("enqueue, allocate", [tolerant]), tainted, job("a"), volcano=name)
    assert (run.running, "v1.15.0" in warnings(run).get("conf-not-in-release", "")) == (running, not running)


@pytest.mark.parametrize("metadata", [{}, {"uid": "1"}], ids=["applied", "dumped"])
def test_a_later_field_is_dropped_and_a_later_kind_refused(metadata):
    member = {"type": "Node", "selector": {"exactMatch": {"name": "n"}}}
    rack = manifest("topology.volcano.sh/v1alpha1", "HyperNode", "rack", spec={"tier": 1, "members": [member]})
    documents = [one | {"metadata": one["metadata"] | metadata} for one in (rack, queue("q", priority=3, weight=2))]
    run = play(node("n"), *documents, volcano="v1.9.1")
    spec = run.state.manifest(run.state.find("queue/q"))["spec"]
    assert ("priority" in spec, spec["weight"], refused(run)) == (False, 2, ["hypernode/rack"])
    assert "spec.priority came in Volcano v1.10.0" in warnings(run)["field-not-in-release"]
    assert "HyperNode came in Volcano v1.12.0" in warnings(run)["kind-not-in-release"]


@pytest.mark.parametrize(
    ("spec", "lacks", "has"),
    [
        ({"policies": [{"event": "PodFailed", "action": "RestartPod"}]}, "v1.10.2", "v1.11.0"),
        ({"plugins": {"hcclrank": []}}, "v1.12.2", "v1.12.3"),
    ],
)
def test_a_job_with_a_later_word_is_refused(spec, lacks, has):
    before, after = (play(node("n"), job("a", spec=spec), volcano=name) for name in (lacks, has))
    assert (refused(before), after.running, warnings(after)) == (["vcjob/default/a"], {"a": 1}, {})
    assert f"came in Volcano {has}" in warnings(before)["value-not-in-release"]


def test_what_is_accepted_without_effect_is_warned_of():
    run = play(node("n"), queue("org"), queue("a", parent="org"), job("a", queue="org"), volcano="v1.10.2")
    assert (run.running, "from v1.11.0" in warnings(run)["effect-not-in-release"]) == ({"a": 1}, True)


@pytest.mark.parametrize(
    ("spec", "takes", "refuses"),
    [
        ({"weight": 70000}, "v1.11.2", "v1.12.0"),
        ({"priority": -1}, "v1.13.3", "v1.14.0"),
        ({"guarantee": {"cpu": 2}}, "v1.13.3", "v1.14.0"),
        ({"deserved": {"memory": "1Gi"}, "capability": {"cpu": 2}}, "v1.14.2", "v1.14.1"),
    ],
)
def test_a_queue_is_refused_only_where_it_really_is(spec, takes, refuses):
    assert [refused(play(queue("q", **spec), volcano=name)) for name in (takes, refuses)] == [[], ["queue/q"]]


@pytest.mark.parametrize(("name", "expected"), [("v1.11.2", "team"), ("v1.12.0", "default")])
def test_a_namespace_names_its_podgroups_queue_up_to_v1_11(name, expected):
    home = manifest("v1", "Namespace", "lab", annotations={"scheduling.volcano.sh/queue-name": "team"})
    run = play(home, node("n"), queue("team"), pod("p", namespace="lab"), volcano=name)
    assert run.state.manifest(run.group("p"))["spec"]["queue"] == expected


def test_a_comparison_tries_only_the_switches_that_the_scenario_is_open_to():
    files = [as_file([node("n"), queue("q", guarantee={"cpu": 1}), job("a", queue="q")])]
    tried = set()
    variants = [Variant(name, load(files, Settings(name))) for name in ("v1.13.3", "v1.14.0")]
    found = compare_variants(variants, progress=lambda done, total, note: tried.add(note.partition(":")[0]))
    assert [row["name"] for row in found.switches if row["explains"] == "all"] == ["guarantee-needs-deserved"]
    assert tried & {"guarantee-needs-deserved", "highest-tier-default", "root-queue"} == {"guarantee-needs-deserved"}

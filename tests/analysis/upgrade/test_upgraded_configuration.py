import pytest
import yaml

from scheduler_core import load
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.upgrades import CLUSTER, check


def configured(conf, current, to="v1.15.1"):
    return check(dumped(conf), *CLUSTER[1:], current=current, to=to)


def edited(finding):
    [configmap] = [one for one in load(finding.edits[0].files).manifests if one.kind == "configmap"]
    conf = yaml.safe_load(configmap.body["data"]["volcano-scheduler.conf"])
    return conf["actions"], [plugin for tier in conf["tiers"] for plugin in tier["plugins"]]


def test_a_configuration_that_would_be_rejected_is_a_finding_and_no_fate_is_claimed():
    upgrade = configured(make.conf("enqueue, elect, allocate", ["gang"]), "v1.12.2")
    [finding] = upgrade.findings
    assert (finding.kind, edited(finding)[0]) == ("rejected", "enqueue, allocate")
    assert finding.edits[0].summary == "replayed on v1.15.1: every job fares as on v1.12.2"
    assert any("would not run" in text for text in upgrade.unchecked)
    assert not any("No job's fate" in line for line in upgrade.summary)


@pytest.mark.parametrize(
    ("arguments", "plugins"),
    [
        (
            {"predicate.GPUSharingEnable": True},
            [{"name": "deviceshare", "arguments": {"deviceshare.GPUSharingEnable": True}}],
        ),
        ({"predicate.ProportionalEnable": True}, []),
    ],
)
def test_an_argument_that_would_be_ignored_goes_to_its_successor_or_is_taken_out(arguments, plugins):
    conf = make.conf("enqueue, allocate", ["gang", {"name": "predicates", "arguments": arguments}])
    [finding] = configured(conf, "v1.8.2").findings
    assert finding.kind == "ignored"
    assert edited(finding)[1] == [{"name": "gang"}, {"name": "predicates", "arguments": {}}, *plugins]


def test_a_quoted_boolean_that_starts_to_count_is_named_with_the_job_that_it_frees():
    quoted = {"name": "predicates", "arguments": {"predicate.TaintTolerationEnable": "false"}}
    tainted = make.node("n", taints=[{"key": "k", "effect": "NoSchedule"}])
    upgrade = check(make.conf("enqueue, allocate", [quoted]), tainted, make.job("x"), current="v1.14.4")
    read, fate = upgrade.findings
    assert (read.kind, fate.title, fate.switches) == ("read-differently", "1 job would now start", [])
    assert read.edits[0].summary.endswith("every job fares as on v1.14.4")


def test_a_flaw_that_both_releases_share_is_no_finding():
    conf = make.conf("enqueue, allocate", [{"name": "binpack", "arguments": {"binpack.wieght": 2}}])
    upgrade = configured(conf, "v1.14.4")
    assert upgrade.verdict == "clear"
    assert any("binpack.wieght" in text for text in upgrade.assumed)


def test_a_default_that_changes_is_a_finding_where_the_input_has_no_configuration():
    [finding] = check(*CLUSTER[1:], current="v1.10.2").findings
    assert [detail.text for detail in finding.details] == ["the plugin capacity goes", "the plugin proportion is added"]
    assert {"name": "capacity"} in edited(finding)[1]
    assert finding.edits[0].kubectl is None


def test_a_configuration_that_is_the_old_default_is_one_that_the_installer_replaces():
    first, second = make.DEFAULT_TIERS
    shipped = make.conf("enqueue, allocate, backfill", first, ["capacity" if p == "proportion" else p for p in second])
    assert [finding.kind for finding in configured(shipped, "v1.10.2").findings] == ["default-configuration"]
    assert configured(make.conf(), "v1.10.2").findings == []


def test_only_the_changes_that_a_cluster_is_open_to_are_listed():
    def names(*documents):
        return {switch.name for switch in check(*documents, *CLUSTER[1:], current="v1.11.2").switches}

    annotated = make.podgroup("g", annotations={"scheduling.volcano.sh/group-min-member": "1"})
    assert "group-min-member" in names(make.conf(), annotated) - names(make.conf())
    assert names(make.conf(), make.queue("reclaim")) == names(make.conf())


def test_an_argument_that_went_for_good_is_not_given_to_a_plugin_with_a_namesake():
    arguments = {"predicate.ProportionalEnable": True, "predicate.resources": "nvidia.com/gpu"}
    conf = make.conf("enqueue, allocate", [{"name": "predicates", "arguments": arguments}])
    [edit] = check(conf, make.node("n"), make.job("x"), current="v1.12.2").findings[0].edits
    assert edit.title == "Take out what it ignores"
    assert "binpack" not in edit.files[0].text

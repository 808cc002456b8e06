"""Which release, flags and configuration the input gives Volcano: by its Deployment, Helm's values, Flux or Argo CD."""

from contextlib import suppress
from itertools import product

import pytest

from scheduler_core.manifests.editing.editor import CONF, Editor
from scheduler_core.manifests.editing.rewriting import with_value
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.problems import NOT_READ, InputError
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from tests.support.installations import (
    application,
    conf_text,
    config_map,
    from_cluster,
    helm_release,
    scheduler,
    scheduler_conf,
    values,
)

OURS = values("allocate", scheduler_schedule_period="5s", admission_sc={"token": "LEAK"})
OURS["custom"]["scheduler_config_override"] += "metrics: {password: LEAK}  # LEAK\n"
OVERRIDDEN = values("backfill", scheduler_schedule_period="9s")
FROM_MAP = [{"kind": "ConfigMap", "name": "values"}]
REPOSITORY = {"repoURL": "https://LEAK@example.com", "ref": "git"}
CHART = {"apiVersion": "v2", "name": "platform", "version": "0.1.0"}
VOLCANO = {"name": "volcano", "version": "1.14.4", "repository": "https://LEAK@example.com"}
PARAMETERS = [
    {"name": "custom.scheduler_config_override", "value": OURS["custom"]["scheduler_config_override"]},
    {"name": "custom.scheduler_schedule_period", "value": "5s"},
    {"name": "basic.image_pull_secret", "value": "LEAK"},
]
OCI = {"apiVersion": "source.toolkit.fluxcd.io/v1", "kind": "OCIRepository", "metadata": {"name": "volcano"}}
FORMS = {
    "subchart": [CHART | {"dependencies": [VOLCANO]}, {"volcano": OURS}],
    "flux": [helm_release(values=OURS)],
    "flux-image-tag": [helm_release(version="1.x", values=OURS | {"basic": {"image_tag_version": "v1.14.4"}})],
    "flux-values-from": [
        helm_release(valuesFrom=FROM_MAP),
        config_map("values", **{"values.yaml": dump_yaml(OURS), "b": "LEAK"}),
    ],
    "flux-inline-wins": [
        config_map("values", **{"values.yaml": dump_yaml(OVERRIDDEN)}),
        helm_release(valuesFrom=FROM_MAP, values=OURS),
    ],
    "flux-secret-for-another-key": [
        helm_release(values=OURS, valuesFrom=[{"kind": "Secret", "name": "s", "targetPath": "basic.image_pull_secret"}])
    ],
    "flux-oci": [
        helm_release(chart=None, chartRef={"kind": "OCIRepository", "name": "volcano"}, values=OURS),
        OCI | {"spec": {"url": "oci://LEAK@example.com", "ref": {"tag": "1.14.4"}}},
    ],
    "argo-text": [application(values=dump_yaml(OURS))],
    "argo-object": [application(values=dump_yaml(OVERRIDDEN), valuesObject=OURS)],
    "argo-parameters": [application(valuesObject=OVERRIDDEN, parameters=PARAMETERS)],
    "argo-files": [OURS, OVERRIDDEN, application(REPOSITORY, valueFiles=["$git/apps/1.yaml", "$git/apps/0.yaml"])],
}
DUMP = [
    from_cluster(scheduler(args=["--schedule-period=7s"])),
    from_cluster(scheduler_conf("volcano-scheduler-configmap", "enqueue")),
]


def files_of(documents):
    return [SourceFile(f"repo/apps/{index}.yaml", dump_yaml(one)) for index, one in enumerate(documents)]


def setup(scenario):
    """The release, the period and the actions that a run starts with."""
    texts = [one.body["data"][CONF_KEY] for one in scenario.manifests if one.kind == "configmap"]
    return scenario.settings.volcano, scenario.flags.period, parse_value(texts[-1])["actions"] if texts else None


def not_read(scenario):
    return [problem.message for problem in scenario.problems if problem.code in NOT_READ]


@pytest.mark.parametrize("form", FORMS)
def test_values_are_read_wherever_they_stand_and_only_they_are_kept(form):
    files = files_of([*FORMS[form], *DUMP])
    stored = without_comments(blank_secrets(files)[0])
    masked = [mask_scenario(load(files)).file]
    for version in files, stored, masked:
        scenario = load(version)
        assert (setup(scenario), not_read(scenario)) == (("v1.14.4", 5000, "allocate"), [])
    assert "LEAK" not in "".join(file.text for file in (*stored, *masked))


@pytest.mark.parametrize("form", ["subchart", "flux", "flux-values-from", "argo-text", "argo-parameters"])
def test_the_configuration_is_edited_where_it_stands(form):
    editor = Editor(files_of(FORMS[form]))
    editor.set(CONF, ("actions",), "enqueue")
    assert setup(read_scenario(editor.files)) == ("v1.14.4", 5000, "enqueue")


def test_a_mistake_in_embedded_values_has_its_line():
    (file,) = files_of([application(values=dump_yaml(values("alocate")))])
    line = next(number for number, text in enumerate(file.text.split("\n"), 1) if "alocate" in text)
    with pytest.raises(InputError, match=f"0.yaml:{line}: there is no action"):
        load([file])


def test_what_a_release_leaves_out_has_the_charts_default_but_a_values_file_only_adds():
    assert setup(read_scenario(files_of([helm_release(), *DUMP]))) == ("v1.14.4", 1000, None)
    assert setup(read_scenario(files_of([{"custom": {"metrics_enable": True}}, *DUMP]))) == ("v1.15.1", 7000, "enqueue")


@pytest.mark.parametrize(
    ("documents", "said"),
    [
        ([helm_release(valuesFrom=FROM_MAP)], "its values from the ConfigMap values cannot be read"),
        ([helm_release(valuesFrom=[{"kind": "Secret", "name": "s"}])], "its values from the Secret s cannot be read"),
        ([helm_release(postRenderers=[{"kustomize": {}}])], "its postRenderers"),
        ([helm_release(version="1.14")], "version is 1.14, which names no one release"),
        ([helm_release(values={"custom": {"scheduler_enable": False}})], "custom.scheduler_enable is not simulated"),
        ([helm_release(values={"basic": {"scheduler_image_name": "our/fork"}})], "scheduler_image_name is not"),
        ([helm_release(values={"custom": {"scheduler_replicas": 0}})], "custom.scheduler_replicas is not simulated"),
        ([helm_release(values={"custom": {"scheduler_name": "${NAME}"}})], "custom.scheduler_name is not simulated"),
        ([{"custom": {"admission_config_override": "resourceGroups: [LEAK]"}}], "admission_config_override is not"),
        ([{"basic": {"scheduler_config_file": "config/volcano-scheduler-ci.conf"}}], "scheduler_config_file is not"),
        ([helm_release("platform", "0.1.0", values={"volcano": OURS})], "only Volcano's values are read"),
        ([{"volcano": OURS, "kueue": {"a": "LEAK"}}], "the Helm values under kueue are not understood"),
        ([CHART | {"dependencies": [VOLCANO, {"name": "kueue"}]}], "other dependencies are not understood: kueue"),
        ([application(valueFiles=["https://example.com/values.yaml?LEAK"])], "its values file cannot be read"),
        ([application(REPOSITORY, valueFiles=["$git/other/1.yaml"]), OURS], "its values file $git/other/1.yaml"),
        ([application(fileParameters=[{"name": "custom.scheduler_config_override", "path": "a"}])], "the file that"),
        ([application({"chart": "kueue"})], "only Volcano's values are read"),
        ([helm_release(), application()], "installs Volcano a second time"),
        ([helm_release(values={"custom": {"scheduler_config_override": {"actions": "LEAK"}}})], "override is not"),
        ([scheduler(replicas=0)], "has 0 replicas"),
    ],
)
def test_what_cannot_be_resolved_is_not_read(documents, said):
    files = files_of([*documents, *DUMP])
    stored = without_comments(blank_secrets(files)[0])
    for version in files, stored:
        (message,) = not_read(read_scenario(version))
        assert said in message
    assert "LEAK" not in "".join(file.text for file in stored)


@pytest.mark.parametrize("order", [1, -1])
def test_the_live_scheduler_and_the_config_map_that_it_mounts_count(order):
    dump = [
        scheduler("live", "v1.14.4", mounts="ours", args=["--schedule-period=5s"]),
        scheduler_conf("ours", "allocate"),
        scheduler("leftover", "v1.9.0", replicas=0, args=["--schedule-period=9s"]),
        scheduler_conf("volcano-scheduler-configmap", "backfill"),
    ]
    files = files_of(list(map(from_cluster, dump))[::order])
    scenario = load(files)
    assert setup(scenario) == ("v1.14.4", 5000, "allocate")
    assert [problem.code for problem in scenario.problems if problem.severity == "warning"] == []
    assert Editor(files).conf_text() == conf_text("allocate")


def test_a_configuration_that_is_not_mounted_is_taken_with_a_warning_if_there_is_no_other():
    scenario = read_scenario(files_of([DUMP[0], from_cluster(scheduler_conf("backup", "backfill"))]))
    assert [problem.code for problem in scenario.problems if problem.severity == "warning"] == ["not-mounted"]


def places(value, path=()):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*path, key)
        yield from places(item, (*path, key))


@pytest.mark.parametrize("form", FORMS)
def test_a_value_of_the_wrong_type_anywhere_is_read_or_refused_and_leaks_nothing(form):
    for path, odd in product(places(FORMS[form]), [None, 7, "a: [", [{"x": "LEAK"}]]):
        files = files_of(with_value(FORMS[form], path, odd))
        with suppress(InputError):
            read_scenario(files)
        assert "LEAK" not in "".join(file.text for file in without_comments(blank_secrets(files)[0])), (path, odd)

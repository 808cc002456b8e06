import pytest

from tests.support import objects as make
from tests.support.workloads import run, step

DENIED = 'admission webhook "validatejob.volcano.sh" denied the request: '


def with_task(**fields):
    return make.job("a", tasks=[make.task("w", 4) | fields])


def asking(**resources):
    return with_task(template={"spec": {"containers": [{"name": "main", "image": "train", "resources": resources}]}})


def with_policies(*policies):
    return make.job("a", spec={"policies": list(policies)})


def test_defaults_are_filled_in():
    tasks = [{"replicas": 2, "template": make.template()}, make.task("b", 4, minimum=1)]
    document = make.manifest("batch.volcano.sh/v1alpha1", "Job", "a", spec={"tasks": tasks, "plugins": {"pytorch": []}})
    spec = run(document).spec("vcjob/a")
    assert (spec["queue"], spec["schedulerName"], spec["maxRetry"], spec["minAvailable"]) == (
        "default",
        "volcano",
        3,
        3,
    )
    assert [(task["name"], task["minAvailable"]) for task in spec["tasks"]] == [("default0", 2), ("b", 1)]
    assert set(spec["plugins"]) == {"pytorch", "svc"}


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (make.job("a", 2, minimum=3), "job 'minAvailable' should not be greater than total replicas in tasks;"),
        (make.job("a", queue="root"), "can not submit job to root queue;"),
        (make.job("a", queue="x"), 'unable to find job queue: queue.scheduling.volcano.sh "x" not found;'),
        (make.job("a", tasks=[make.task(), make.task()]), "duplicated task name w;"),
        (make.job("a", spec={"plugins": {"horovod": []}}), "unable to find job plugin: horovod;"),
        (make.job("a", spec={"plugins": {"mpi": ["--master=boss"]}}), "The specified mpi master task was not found"),
        (make.job("a", spec={"volumes": [{"mountPath": "/d"}]}), "either VolumeClaim or VolumeClaimName must be"),
        (make.job("a" * 60), "name part must be no more than 63 characters"),
        (with_task(dependsOn={"name": ["absent"]}), "doesn't form a directed acyclic graph(DAG);"),
        (with_task(dependsOn={"name": ["w"]}), "doesn't form a directed acyclic graph(DAG);"),
        (with_task(partitionPolicy={"totalPartitions": 3, "partitionSize": 2}), "'Replicas' are not equal to Total"),
        (with_task(template={}), "spec.task[0].template.spec.containers: Required value."),
        (asking(requests={"nvidia.com/gpu": 1}), "Limit must be set for non overcommitable resources"),
        (asking(requests={"cpu": 2}, limits={"cpu": 1}), '"2": must be less than or equal to cpu limit of 1'),
        (
            asking(limits={"nvidia.com/gpu": "500m"}),
            'limits[nvidia.com/gpu]: Invalid value: "500m": must be an integer',
        ),
        (with_policies({"action": "AbortJob"}), "either event and exitCode should be specified"),
        (with_policies({"exitCode": 0, "action": "AbortJob"}), "0 is not a valid error code"),
        (with_policies({"event": "PodFailed", "exitCode": 1}), "must not specify event and exitCode simultaneously"),
        (with_policies({"event": "PodFailed", "action": "Retry"}), '"Retry": invalid policy action'),
        (with_policies({"event": "PodRunning", "action": "AbortJob"}), '"PodRunning": invalid policy event'),
        (with_policies({"events": ["*", "PodFailed"], "action": "AbortJob"}), "if there's * here, no other policy"),
    ],
)
def test_the_webhook_refuses(job, message):
    result = run(job, until=0)
    (refusal,) = result.refusals
    assert refusal.facts["message"].startswith(DENIED)
    assert message in refusal.facts["message"]
    assert not result.state.records["vcjob"]


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (make.job("a", -1), "spec.tasks[0].replicas in body should be greater than or equal to 0"),
        (with_task(name="Worker"), 'spec.tasks[0].name: Invalid value: "Worker"'),
        (with_policies({"event": "PodDied"}), 'spec.policies[0].event: Unsupported value: "PodDied"'),
    ],
)
def test_the_schema_refuses_before_the_webhook(job, message):
    (refusal,) = run(job, until=0).refusals
    assert refusal.by == "kube-apiserver"
    assert message in refusal.facts["message"]


@pytest.mark.parametrize(("on", "codes"), [(False, []), (True, ["admission-min-available-differs"])])
def test_validate_min_available_refuses_a_minimum_that_differs_from_the_tasks(on, codes):
    jobs = make.job("differs", 4, minimum=2), make.job("agrees", tasks=[make.task("w", 4, minimum=2)], minimum=2)
    result = run(*jobs, switches={"validate-min-available": on})
    assert [refusal.causes[0].code for refusal in result.refusals] == codes
    assert (result["vcjob/differs"] is None) == on
    assert result["vcjob/agrees"].state == "Running"


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ({"queue": "other"}, "job updates may not change fields other than `minAvailable`"),
        ({"minAvailable": 3}, "job 'minAvailable' must not be greater than total replicas"),
        ({"tasks": [make.task("w", 2), make.task("x")]}, "job updates may not add or remove tasks"),
    ],
)
def test_a_refused_update_leaves_the_job_as_it_was(patch, message):
    result = run(make.job("a", 2), steps=[step(5, patch="vcjob/a", **{"with": {"spec": patch}})])
    assert message in result.refusals[0].facts["message"]
    assert result.spec("vcjob/a") == result.at(4).spec("vcjob/a")

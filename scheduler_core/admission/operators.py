"""What the operators' own webhooks refuse, where it bears on scheduling."""

from scheduler_core.admission.refusals import Refused, invalid
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig


def admit_spark_application(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    of_roles = (dig(body, "spec", role, "nodeSelector") for role in ("driver", "executor"))
    if dig(body, "spec", "nodeSelector") is not None and any(selector is not None for selector in of_roles):
        message = "node selector cannot be defined at both SparkApplication and Driver/Executor"
        said = f'admission webhook "validate-sparkapplication.sparkoperator.k8s.io" denied the request: {message}'
        raise Refused("spark-operator", said, [invalid("spec.nodeSelector", message)])
    return body

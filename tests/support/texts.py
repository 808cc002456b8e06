"""Scenarios for the service's tests."""

CLUSTER = """\
# Two small machines.
apiVersion: v1
kind: Node
metadata:
  name: worker
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "8", memory: 32Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1  # agreed with research & ops, 1+1
  capability: {cpu: "4"}
"""


def job(name, replicas, at="0s", queue="team", run_for=None, annotations=""):
    ends = f"playground/run-for: {run_for}" if run_for else ""
    return f"""\
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: {name}
  annotations: {{playground/at: {at}, {annotations}}}
spec:
  queue: {queue}
  tasks:
  - name: w
    replicas: {replicas}
    template:
      metadata:
        annotations: {{{ends}}}
      spec:
        restartPolicy: Never
        containers:
        - {{name: main, image: busybox, resources: {{requests: {{cpu: "1"}}}}}}
"""


def script(spec):
    return f"---\napiVersion: playground/v1\nkind: Scenario\nmetadata: {{name: test}}\nspec: {spec}\n"


# `first` runs for ever, and leaves the queue too little for `second`.
STUCK = CLUSTER + job("first", 3, at="1s") + job("second", 2, at="3s")


def busy(jobs):
    """A job of four pods every other second, each making some thirty changes."""
    arrivals = f'playground/count: "{jobs}", playground/every: 2s'
    return CLUSTER + job("steady", 4, queue="default", run_for="5s", annotations=arrivals)

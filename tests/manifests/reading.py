"""Text in; a scenario or its errors out."""

import pytest

from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError

NODE = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\nstatus: {allocatable: {cpu: 4}}\n"
SCENARIO = "apiVersion: playground/v1\nkind: Scenario\nspec:\n"
JOB = """apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
spec:
  minAvailable: 2
  tasks:
  - name: worker
    replicas: 2
    template:
      spec:
        schedulerName: volcano
        containers:
        - name: main
          resources:
            requests: {cpu: "1", memory: 4Gi}
          image: busybox
"""


def read(*texts, **options):
    return read_scenario([SourceFile("a.yaml", "---\n".join(texts))], **options)


def errors(*texts, **options):
    with pytest.raises(InputError) as raised:
        read(*texts, **options)
    return raised.value.problems


def located(problems):
    return [(problem.code, problem.origin and problem.origin.line) for problem in problems]


def annotated(text, **hints):
    """NODE, or the like, with playground/ annotations."""
    listed = ", ".join(f"playground/{key}: '{value}'" for key, value in hints.items())
    return text.replace("metadata: {", f"metadata: {{annotations: {{{listed}}}, ")

apiVersion: playground/v1
kind: Scenario
metadata: {name: podgroup-without-pods}
spec:
  title: No pod names the PodGroup, or its pods are gone
  description: >-
    The PodGroup is enqueued, and no pod joins it.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: train}
spec: {minMember: 2}

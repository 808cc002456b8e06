apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-checked-on-podgroup}
spec:
  title: A PodGroup names a missing queue, and a pod a missing PodGroup
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: lost, annotations: {playground/at: 1s}}
spec: {minMember: 1, queue: absent}
---
apiVersion: v1
kind: Pod
metadata: {name: early, annotations: {playground/at: 1s, scheduling.k8s.io/group-name: later}}
spec:
  schedulerName: volcano
  containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]

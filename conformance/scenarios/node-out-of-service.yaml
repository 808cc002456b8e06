apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-out-of-service
  labels: {conformance/placement: exact}
spec:
  title: The out-of-service taint frees a job whose pod is on an unreachable node
  until: 50s
  steps:
  - at: 4s
    patch: node/a
    with:
      status:
        conditions:
        - {type: Ready, status: Unknown}
  - {at: 12s, delete: pod/train-w-0}
  - at: 18s
    patch: node/a
    with:
      spec:
        taints:
        - {key: node.kubernetes.io/out-of-service, value: nodeshutdown, effect: NoExecute}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: spare}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: PodEvicted, action: RestartJob}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '2'}
        restartPolicy: Never

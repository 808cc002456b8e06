apiVersion: playground/v1
kind: Scenario
metadata: {name: node-taint-lifted}
spec:
  title: A taint that is lifted in time evicts nobody
  until: 20s
  steps:
  - at: 4s
    patch: node/a
    with:
      spec:
        taints:
        - {key: maintenance, effect: NoExecute}
  - at: 11s
    patch: node/a
    with:
      spec:
        taints: []
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: hasty
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
  tolerations:
  - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: patient
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
  tolerations:
  - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 11}

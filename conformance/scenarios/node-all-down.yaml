apiVersion: playground/v1
kind: Scenario
metadata: {name: node-all-down}
spec:
  title: Nothing is evicted while no node is Ready
  until: 30s
  steps:
  - at: 11s
    patch: node/a
    with:
      status:
        conditions:
        - {type: Ready, status: 'False'}
  - at: 11s
    patch: node/b
    with:
      status:
        conditions:
        - {type: Ready, status: 'False'}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: p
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
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 12}

apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-conditions-taint
  labels: {conformance/taints: exact}
spec:
  title: Conditions bring their taints, and take them away again
  until: 30s
  steps:
  - at: 1s
    patch: node/a
    with:
      status:
        conditions:
        - {type: Ready, status: 'False'}
  - at: 1s
    patch: node/b
    with:
      status:
        conditions:
        - {type: Ready, status: 'True'}
        - {type: DiskPressure, status: 'True'}
  - {at: 1s, cordon: node/c}
  - at: 21s
    patch: node/a
    with:
      status:
        conditions:
        - {type: Ready, status: 'True'}
  - at: 21s
    patch: node/b
    with:
      status:
        conditions:
        - {type: Ready, status: 'True'}
        - {type: DiskPressure, status: 'False'}
  - {at: 24s, recover: node/c}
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
kind: Node
metadata: {name: c}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: d}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: wide
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '3'}
        restartPolicy: Never

apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-preempts-lowest
  labels: {conformance/placement: exact}
spec: {title: 'kube-scheduler evicts as little as it can, on the node whose highest victim is lowest', until: 10s}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 1
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: mid}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: mid-a
  labels: {app: mid-a}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  priorityClassName: mid
  nodeName: a
---
apiVersion: v1
kind: Pod
metadata:
  name: low-a
  labels: {app: low-a}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: low
  nodeName: a
---
apiVersion: v1
kind: Pod
metadata:
  name: kept
  labels: {app: kept}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: mid
  nodeName: b
---
apiVersion: v1
kind: Pod
metadata:
  name: low-b
  labels: {app: low-b}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: low
  nodeName: b
---
apiVersion: v1
kind: Pod
metadata:
  name: low-c
  labels: {app: low-c}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: low
  nodeName: b
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 4s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  priorityClassName: high

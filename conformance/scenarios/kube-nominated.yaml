apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-nominated
  labels: {conformance/placement: exact}
spec: {title: A nominated pod keeps its room from a lower pod while its victims terminate, until: 20s}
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
metadata: {name: only}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: quick
  labels: {app: quick}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: low
  nodeName: only
---
apiVersion: v1
kind: Pod
metadata:
  name: slow
  labels: {app: slow}
  annotations: {playground/at: 1s, playground/stop-takes: 9s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: low
  nodeName: only
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 3s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: filler
  annotations: {playground/at: 5s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: low

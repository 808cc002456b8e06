apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-preempts-budget
  labels: {conformance/placement: exact}
spec: {title: 'A PodDisruptionBudget steers kube-scheduler''s preemption, and does not stop it', until: 20s}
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
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: guarded
  labels: {app: guarded}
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
  name: other
  labels: {app: other}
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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: guarded
  annotations: {playground/at: 1s}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: guarded}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 4s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  annotations: {playground/at: 11s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: high

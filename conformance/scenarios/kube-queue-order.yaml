apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-queue-order
  labels: {conformance/placement: exact}
spec: {title: 'Freed room goes to the highest priority, and then to the oldest', until: 30s}
---
apiVersion: v1
kind: Node
metadata: {name: only}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: patient}
value: 5
preemptionPolicy: Never
---
apiVersion: v1
kind: Pod
metadata:
  name: old
  annotations: {playground/at: 1s, playground/run-for: 10s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: early
  annotations: {playground/at: 2s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: important
  annotations: {playground/at: 4s, playground/run-for: 10s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  priorityClassName: patient

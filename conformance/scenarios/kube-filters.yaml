apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-filters
  labels: {conformance/placement: exact}
spec:
  title: 'Pods that no node takes: for size, a taint, a cordon, anti-affinity and a gate'
  until: 20s
  steps:
  - at: 11s
    patch: pod/gated
    with:
      spec: {schedulingGates: null}
---
apiVersion: v1
kind: Node
metadata: {name: open}
status:
  allocatable: {cpu: '2', memory: 8Gi}
---
apiVersion: v1
kind: Node
metadata: {name: tainted}
spec:
  taints:
  - {key: gpu, effect: NoSchedule}
status:
  allocatable: {cpu: '8', memory: 8Gi}
---
apiVersion: v1
kind: Node
metadata: {name: cordoned}
spec: {unschedulable: true}
status:
  allocatable: {cpu: '8', memory: 8Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  labels: {app: first}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
  annotations: {playground/at: 2s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: tolerant
  annotations: {playground/at: 2s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
  tolerations:
  - {key: gpu, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  name: loner
  annotations: {playground/at: 3s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: first}
        topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: gated
  annotations: {playground/at: 3s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  schedulingGates:
  - {name: example.com/wait}

apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-scores
  labels: {conformance/placement: exact}
spec: {title: 'kube-scheduler goes by free room, balance, preferences, soft taints and others'' required affinity', until: 10s}
---
apiVersion: v1
kind: Node
metadata:
  name: big
  labels: {g: one}
status:
  allocatable: {cpu: '32', memory: 32Gi, nvidia.com/gpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: small
  labels: {g: one, disk: ssd}
status:
  allocatable: {cpu: '8', memory: 8Gi, nvidia.com/gpu: '8'}
---
apiVersion: v1
kind: Node
metadata:
  name: shunned
  labels: {g: one}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule}
status:
  allocatable: {cpu: '64', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: lopsided
  labels: {g: two}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: even
  labels: {g: two}
status:
  allocatable: {cpu: '6', memory: 6Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: anchor
  labels: {app: anchor}
  annotations: {playground/at: 1s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  nodeName: small
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {app: drawn}
        topologyKey: kubernetes.io/hostname
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
  annotations: {playground/at: 2s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', memory: 1Gi, nvidia.com/gpu: '1'}
      limits: {cpu: '1', memory: 1Gi, nvidia.com/gpu: '1'}
  nodeSelector: {g: one}
---
apiVersion: v1
kind: Pod
metadata:
  name: untainted
  annotations: {playground/at: 2s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeSelector: {g: one}
---
apiVersion: v1
kind: Pod
metadata:
  name: choosy
  annotations: {playground/at: 3s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 10
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [ssd]
---
apiVersion: v1
kind: Pod
metadata:
  name: drawn
  labels: {app: drawn}
  annotations: {playground/at: 4s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  nodeSelector: {g: one}
---
apiVersion: v1
kind: Pod
metadata:
  name: balanced
  annotations: {playground/at: 2s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '3', memory: 3Gi}
  nodeSelector: {g: two}

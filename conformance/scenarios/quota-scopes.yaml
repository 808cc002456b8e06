apiVersion: playground/v1
kind: Scenario
metadata: {name: quota-scopes}
spec: {title: Scopes choose the pods that a quota counts, until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: across}
spec:
  hard: {pods: '0'}
  scopeSelector:
    matchExpressions:
    - {scopeName: CrossNamespacePodAffinity, operator: Exists}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: idle}
spec:
  hard: {pods: '0'}
  scopes: [BestEffort]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: timed}
spec:
  hard: {pods: '0'}
  scopes: [Terminating]
---
apiVersion: v1
kind: Pod
metadata:
  name: near
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: zone
        labelSelector:
          matchLabels: {app: x}
---
apiVersion: v1
kind: Pod
metadata:
  name: far
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: zone
        labelSelector:
          matchLabels: {app: x}
        namespaces: [other]
---
apiVersion: v1
kind: Pod
metadata:
  name: empty
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: limited
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '0'}
      limits: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: deadline
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  activeDeadlineSeconds: 600

apiVersion: playground/v1
kind: Scenario
metadata: {name: sidecar-host-ports}
spec: {title: The sidecars of two pods use one host port, until: 10s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  initContainers:
  - name: proxy
    image: busybox
    restartPolicy: Always
    ports:
    - {containerPort: 80, hostPort: 8080}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  initContainers:
  - name: proxy
    image: busybox
    restartPolicy: Always
    ports:
    - {containerPort: 80, hostPort: 8080}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}

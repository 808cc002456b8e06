apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-node-affinity
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: 'A bound volume keeps its pod in its zone, or waiting', until: 10s}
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
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: big
  labels: {topology.kubernetes.io/zone: a}
status:
  allocatable: {cpu: '32', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: small
  labels: {topology.kubernetes.io/zone: b}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: in-b}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files, path: /in-b}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [b]
  claimRef: {namespace: default, name: near}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: in-c}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files, path: /in-c}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [c]
  claimRef: {namespace: default, name: far}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: near
  annotations: {playground/at: 1s}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: far
  annotations: {playground/at: 1s}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: near}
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
      requests: {cpu: '32'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: far}
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
  annotations: {playground/at: 4s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '32'}

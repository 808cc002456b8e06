apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-zone-labels
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: 'A volume''s zone labels bar nodes of other zones, but not a node of none', until: 10s}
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
kind: Node
metadata: {name: bare}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: old
  labels: {failure-domain.beta.kubernetes.io/zone: b__c}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files, path: /old}
  claimRef: {namespace: default, name: old}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: far
  labels: {topology.kubernetes.io/zone: d}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files, path: /far}
  claimRef: {namespace: default, name: far}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: old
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
  name: old
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: old}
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
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: far}
---
apiVersion: v1
kind: Pod
metadata:
  name: too-big
  annotations: {playground/at: 4s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: far}

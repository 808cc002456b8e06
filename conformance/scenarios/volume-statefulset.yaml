apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-statefulset
  labels: {conformance/placement: exact, conformance/claims: exact}
spec:
  title: A StatefulSet's pod comes back to its volume, and a claim goes when it is scaled down
  until: 30s
  steps:
  - {at: 12s, delete: pod/db-0}
  - at: 21s
    patch: statefulset/db
    with:
      spec: {replicas: 0}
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
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: big
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '64', memory: 64Gi}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [nowhere]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-a}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/on-a}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [a]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-b}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/on-b}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [b]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  annotations: {playground/at: 1s}
spec:
  replicas: 2
  serviceName: db
  selector:
    matchLabels: {app: db}
  persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
  template:
    metadata:
      labels: {app: db}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '3'}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
      storageClassName: local

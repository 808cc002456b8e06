apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-default-class
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: A claim without a class takes the default, until: 10s}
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
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: classless}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: ''
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: unknown}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: gone
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.example.com
volumeBindingMode: Immediate
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [b]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: plain
  annotations: {playground/at: 1s}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: classless
  annotations: {playground/at: 1s}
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
    persistentVolumeClaim: {claimName: classless}
---
apiVersion: v1
kind: Pod
metadata:
  name: unknown
  annotations: {playground/at: 1s}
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
    persistentVolumeClaim: {claimName: unknown}
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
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
    persistentVolumeClaim: {claimName: plain}

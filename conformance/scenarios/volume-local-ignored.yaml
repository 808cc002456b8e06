apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-local-ignored
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: 'With their provisioner ignored, local volumes are bound as their pods are placed', until: 20s}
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
custom: {ignored_provisioners: kubernetes.io/no-provisioner}
---
apiVersion: v1
kind: Node
metadata: {name: big}
status:
  allocatable: {cpu: '32', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: mid}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: small}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-mid}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/on-mid}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [mid]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-small}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/on-small}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [small]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: too-small}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/too-small}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [big]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: one}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: two}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: three}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '6'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: one}
---
apiVersion: v1
kind: Pod
metadata:
  name: two
  annotations: {playground/at: 3s}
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
    persistentVolumeClaim: {claimName: two}
---
apiVersion: v1
kind: Pod
metadata:
  name: three
  annotations: {playground/at: 11s}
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
    persistentVolumeClaim: {claimName: three}

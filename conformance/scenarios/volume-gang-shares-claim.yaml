apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-gang-shares-claim
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: A gang that shares an unbound claim is held to its first pod's node, until: 20s}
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
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: files}
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wide}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
  storageClassName: files
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: narrow}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
  storageClassName: files
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: wide
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 3
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '8'}
        volumes:
        - name: v0
          persistentVolumeClaim: {claimName: wide}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: narrow
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  minAvailable: 3
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '4'}
        volumes:
        - name: v0
          persistentVolumeClaim: {claimName: narrow}

apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-job-volumes
  labels: {conformance/placement: exact, conformance/claims: exact}
spec:
  title: A Volcano Job makes its claim, or waits for the one that it names
  until: 20s
  steps:
  - {at: 12s, delete: vcjob/makes}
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
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: Immediate
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [b]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: makes
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 2
  volumes:
  - mountPath: /out
    volumeClaim:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 10Gi}
      storageClassName: zonal
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: names
  annotations: {playground/at: 8s}
spec:
  schedulerName: volcano
  minAvailable: 1
  volumes:
  - {mountPath: /in, volumeClaimName: input}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: input
  annotations: {playground/at: 11s}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: zonal

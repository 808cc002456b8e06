apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-reclaim
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: reclaim evicts only where the volume is, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, reclaim
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enableReclaimable: false
    - plugins:
      - name: predicates
      - name: proportion
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {topology.kubernetes.io/zone: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {topology.kubernetes.io/zone: b}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: red}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: blue}
spec: {weight: 1}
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
  volumeName: in-b
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: on-a
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  minAvailable: 1
  queue: red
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
            requests: {cpu: '4'}
        nodeSelector: {topology.kubernetes.io/zone: a}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: on-b
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  minAvailable: 1
  queue: red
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
            requests: {cpu: '4'}
        nodeSelector: {topology.kubernetes.io/zone: b}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: near
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  minAvailable: 1
  queue: blue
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
            requests: {cpu: '4'}
        volumes:
        - name: v0
          persistentVolumeClaim: {claimName: near}

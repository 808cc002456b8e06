apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-preempt
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: preempt evicts only where the volume is, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, preempt
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enablePreemptable: false
    - plugins:
      - name: predicates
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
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
  name: on-a
  annotations: {playground/at: 2s}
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
apiVersion: v1
kind: Pod
metadata:
  name: on-b
  annotations: {playground/at: 2s}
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
  priorityClassName: high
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
        priorityClassName: high
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: far
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  minAvailable: 1
  priorityClassName: high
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
          persistentVolumeClaim: {claimName: far}
        priorityClassName: high
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: absent
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  minAvailable: 1
  priorityClassName: high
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
          persistentVolumeClaim: {claimName: absent}
        priorityClassName: high

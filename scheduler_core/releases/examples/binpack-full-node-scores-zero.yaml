apiVersion: playground/v1
kind: Scenario
metadata: {name: binpack-full-node-scores-zero}
spec: {title: preempt chooses between two nodes without a free CPU, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, preempt, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enablePreemptable: false
    - plugins:
      - name: predicates
      - name: nodeorder
        arguments:
          balancedresource.weight: 0
      - name: binpack
        arguments:
          binpack.weight: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: node-b}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: heavy
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: node-a}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4', memory: 48Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: light
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: node-b}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4', memory: 4Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: urgent
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        priorityClassName: high
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '4', memory: 1Gi}

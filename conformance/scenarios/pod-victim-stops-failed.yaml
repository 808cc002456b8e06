apiVersion: playground/v1
kind: Scenario
metadata: {name: pod-victim-stops-failed}
spec: {title: A preempted pod that ends non-zero terminates its job, until: 20s}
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
      - name: conformance
    - plugins:
      - name: drf
        enablePreemptable: false
      - name: predicates
      - name: nodeorder
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: Node
metadata: {name: small}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: large}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: low
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  priorityClassName: low
  maxRetry: 100
  policies:
  - {event: PodFailed, action: TerminateJob}
  - {event: PodEvicted, action: RestartJob}
  tasks:
  - name: lead
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
        nodeSelector: {kubernetes.io/hostname: small}
  - name: helper
    replicas: 1
    template:
      metadata:
        annotations: {playground/stop-takes: 2s, playground/stop-exit-code: '143'}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '3'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: high
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '3'}
        restartPolicy: Never
        priorityClassName: high

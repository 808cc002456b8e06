apiVersion: playground/v1
kind: Scenario
metadata: {name: eviction-sets-disruption-target}
spec: {title: A Job that ignores disruptions has its pod preempted, until: 30s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt
    tiers:
    - plugins:
      - name: priority
    - plugins:
      - name: predicates
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: batch/v1
kind: Job
metadata:
  name: batch
  annotations: {playground/at: 1s}
spec:
  backoffLimit: 0
  podFailurePolicy:
    rules:
    - action: Ignore
      onPodConditions:
      - {type: DisruptionTarget, status: 'True'}
  template:
    metadata:
      labels: {app: batch}
      annotations: {playground/stop-exit-code: '143'}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 11s, playground/run-for: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
  priorityClassName: high

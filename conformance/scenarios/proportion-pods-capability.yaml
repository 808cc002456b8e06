apiVersion: playground/v1
kind: Scenario
metadata: {name: proportion-pods-capability}
spec: {title: A queue's capability names pods, until: 20s}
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
      - name: proportion
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1
  capability: {cpu: '8', pods: '2'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: elastic
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: team
  minAvailable: 1
  tasks:
  - name: w
    replicas: 4
    template:
      spec:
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
  name: gang
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  queue: team
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}

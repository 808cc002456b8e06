apiVersion: playground/v1
kind: Scenario
metadata: {name: reserve-after-vote}
spec:
  title: A small job waits behind one that proportion accepts and overcommit refuses
  until: 20s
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
      - name: overcommit
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '10', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1
  capability: {cpu: '6'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: other
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '7'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: large
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  queue: team
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '6'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 13s}
spec:
  schedulerName: volcano
  queue: team
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '2'}

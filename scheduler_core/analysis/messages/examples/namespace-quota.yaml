apiVersion: playground/v1
kind: Scenario
metadata: {name: namespace-quota}
spec:
  title: The job's minResources exceed the namespace's ResourceQuota
  description: >-
    The namespace may request 4 CPUs, and train needs 6.
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate
    tiers:
    - plugins: [{name: priority}, {name: gang}]
    - plugins: [{name: resourcequota}, {name: predicates}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  schedulerName: volcano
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
            requests: {cpu: "6"}

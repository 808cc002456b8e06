apiVersion: playground/v1
kind: Scenario
metadata: {name: guarantees-crash}
spec:
  title: A node goes, and the scheduler crashes in every cycle
  description: >-
    Queue prod is guaranteed 12 CPUs. Once node b is deleted the cluster has 8, and no job starts any more.
  volcano: v1.11.2
  until: 20s
  steps:
  - {at: 5s, delete: node/b}
  expect:
  - {at: 20s, object: vcjob/small, is: Pending}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: prod}
spec:
  weight: 1
  deserved: {cpu: "12"}
  guarantee:
    resource: {cpu: "12"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 11s}
spec:
  queue: prod
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}

apiVersion: playground/v1
kind: Scenario
metadata: {name: eaten-guarantee}
spec:
  title: Two queues each leave a guarantee alone, and together use it up
  description: >-
    Queue prod is guaranteed 4 of the 12 CPUs, so each other queue may hold 8. They hold 6 each. With capabilities
    that add up to 8, the job in prod starts.
  until: 20s
  expect:
  - {at: 20s, object: vcjob/urgent, is: Pending}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "12", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: one}
spec:
  weight: 1
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: two}
spec:
  weight: 1
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: prod}
spec:
  weight: 1
  deserved: {cpu: "4"}
  guarantee:
    resource: {cpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  queue: one
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 6
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: second
  annotations: {playground/at: 4s}
spec:
  queue: two
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 6
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: urgent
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
          resources: {requests: {cpu: "4"}}

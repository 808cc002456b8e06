apiVersion: playground/v1
kind: Scenario
metadata: {name: min-resources}
spec:
  title: minResources and minAvailable
  volcano: v1.7.0
  behaviour: {}
  until: 1m
  expect:
  - {by: 40s, object: vcjob/report, is: Running}
---
apiVersion: v1
kind: Node
metadata: {name: big}
status:
  allocatable: {cpu: "64", memory: 128Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1
  capability: {cpu: "6"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  queue: team
  minAvailable: 4
  tasks:
  - name: master
    replicas: 5
    minAvailable: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: master
          resources:
            requests: {cpu: "1"}
  - name: worker
    replicas: 3
    minAvailable: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: report
  annotations: {playground/at: 20s}
spec:
  schedulerName: volcano
  queue: team
  tasks:
  - name: worker
    replicas: 3
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: report
          resources:
            requests: {cpu: "1"}

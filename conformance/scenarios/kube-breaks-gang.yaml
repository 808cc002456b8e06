apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-breaks-gang
  labels: {conformance/placement: exact}
spec: {title: 'kube-scheduler evicts a pod of a Volcano gang, unless its own pod may not preempt', until: 30s}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 1
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: mid}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: patient}
value: 50
preemptionPolicy: Never
---
apiVersion: v1
kind: Node
metadata: {name: only}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: polite
  annotations: {playground/at: 11s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  priorityClassName: patient
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 21s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  priorityClassName: high

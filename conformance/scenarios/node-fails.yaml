apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-fails
  labels: {conformance/taints: exact, conformance/placement: exact}
spec:
  title: A dead machine takes a pod until it is missed, and its evicted pods stay until it recovers
  until: 80s
  steps:
  - {at: 11s, fail: node/a}
  - {at: 72s, recover: node/a}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '1', memory: 64Gi}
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
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '2'}
        restartPolicy: Never
        tolerations:
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: short
  annotations: {playground/at: 1s, playground/run-for: 30s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: OnFailure
  nodeSelector: {kubernetes.io/hostname: a}
---
apiVersion: v1
kind: Pod
metadata:
  name: late
  annotations: {playground/at: 21s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
  restartPolicy: Never

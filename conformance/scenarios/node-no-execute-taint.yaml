apiVersion: playground/v1
kind: Scenario
metadata: {name: node-no-execute-taint}
spec:
  title: A NoExecute taint evicts each pod when its toleration runs out
  until: 30s
  steps:
  - at: 11s
    patch: node/a
    with:
      spec:
        taints:
        - {key: maintenance, effect: NoExecute}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: intolerant
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
---
apiVersion: v1
kind: Pod
metadata:
  name: patient
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
  tolerations:
  - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 12}
---
apiVersion: v1
kind: Pod
metadata:
  name: tolerant
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
  tolerations:
  - {key: maintenance, operator: Exists, effect: NoExecute}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: PodEvicted, action: RestartJob}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never

apiVersion: playground/v1
kind: Scenario
metadata: {name: node-loses-gpus}
spec:
  title: A node that loses GPUs keeps its pods, and takes fewer
  until: 30s
  steps:
  - at: 3s
    fail: node/a
    devices: {nvidia.com/gpu: 3}
  - {at: 21s, recover: node/a}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '16', memory: 64Gi, nvidia.com/gpu: '8'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: old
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
            requests: {cpu: '1'}
            limits: {nvidia.com/gpu: '4'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: one
  annotations: {playground/at: 11s}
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
            requests: {cpu: '1'}
            limits: {nvidia.com/gpu: '1'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: two
  annotations: {playground/at: 13s}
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
            requests: {cpu: '1'}
            limits: {nvidia.com/gpu: '2'}
        restartPolicy: Never

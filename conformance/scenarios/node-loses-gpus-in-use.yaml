apiVersion: playground/v1
kind: Scenario
metadata: {name: node-loses-gpus-in-use}
spec:
  title: A node with fewer GPUs than its pods hold still takes pods that need none
  until: 20s
  steps:
  - at: 4s
    fail: node/a
    devices: {nvidia.com/gpu: 2}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '16', memory: 64Gi, nvidia.com/gpu: '4'}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '1', memory: 64Gi, nvidia.com/gpu: '4'}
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
            requests: {cpu: '2'}
            limits: {nvidia.com/gpu: '4'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: plain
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
            requests: {cpu: '2'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: hungry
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
            requests: {cpu: '2'}
            limits: {nvidia.com/gpu: '1'}
        restartPolicy: Never

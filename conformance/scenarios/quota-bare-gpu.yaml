apiVersion: playground/v1
kind: Scenario
metadata: {name: quota-bare-gpu}
spec: {title: Only requests.nvidia.com/gpu caps GPUs, until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi, nvidia.com/gpu: '16'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: idle}
spec:
  hard: {nvidia.com/gpu: '4', limits.nvidia.com/gpu: '4'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.nvidia.com/gpu: '8'}
---
apiVersion: v1
kind: Pod
metadata:
  name: a
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      limits: {nvidia.com/gpu: '4'}
      requests: {cpu: '1', nvidia.com/gpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: b
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      limits: {nvidia.com/gpu: '4'}
      requests: {cpu: '1', nvidia.com/gpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: c
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      limits: {nvidia.com/gpu: '4'}
      requests: {cpu: '1', nvidia.com/gpu: '4'}

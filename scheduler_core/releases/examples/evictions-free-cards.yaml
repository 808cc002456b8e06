apiVersion: playground/v1
kind: Scenario
metadata: {name: evictions-free-cards}
spec:
  title: A pod needs the card of one that is slow to stop
  until: 20s
  steps:
  - {at: 11s, delete: pod/slow}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: deviceshare
        arguments:
          deviceshare.VGPUEnable: true
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  annotations:
    volcano.sh/node-vgpu-register: 'GPU-a0,10,16000,NVIDIA-A100,true,hami-core:GPU-a1,10,16000,NVIDIA-A100,true,hami-core:'
    volcano.sh/node-vgpu-handshake: Requesting_2099.01.01 00:00:00
status:
  allocatable:
    cpu: '8'
    memory: 64Gi
    volcano.sh/vgpu-number: '20'
    volcano.sh/vgpu-memory: '32000'
    volcano.sh/vgpu-cores: '200'
---
apiVersion: v1
kind: Pod
metadata:
  name: slow
  annotations: {playground/at: 1s, playground/stop-takes: 20s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '10000'}
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '10000'}
---
apiVersion: v1
kind: Pod
metadata:
  name: stays
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '10000'}
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '10000'}
---
apiVersion: v1
kind: Pod
metadata:
  name: next
  annotations: {playground/at: 13s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '10000'}
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '10000'}

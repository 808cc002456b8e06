apiVersion: playground/v1
kind: Scenario
metadata:
  name: deviceshare-scores
  labels: {conformance/placement: exact}
spec: {title: A pod chooses between a card in use and an empty node, until: 20s}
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
          deviceshare.SchedulePolicy: binpack
          deviceshare.ScheduleWeight: 10
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  annotations:
    volcano.sh/node-vgpu-register: 'GPU-a0,10,16000,NVIDIA-A100,true,hami-core:'
    volcano.sh/node-vgpu-handshake: Requesting_2099.01.01 00:00:00
status:
  allocatable:
    cpu: '8'
    memory: 64Gi
    volcano.sh/vgpu-number: '10'
    volcano.sh/vgpu-memory: '16000'
    volcano.sh/vgpu-cores: '100'
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  annotations:
    volcano.sh/node-vgpu-register: 'GPU-b0,10,16000,NVIDIA-A100,true,hami-core:'
    volcano.sh/node-vgpu-handshake: Requesting_2099.01.01 00:00:00
status:
  allocatable:
    cpu: '8'
    memory: 64Gi
    volcano.sh/vgpu-number: '10'
    volcano.sh/vgpu-memory: '16000'
    volcano.sh/vgpu-cores: '100'
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: node-a}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '4000'}
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '4000'}
---
apiVersion: v1
kind: Pod
metadata:
  name: next
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '2000'}
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '2000'}

apiVersion: playground/v1
kind: Scenario
metadata: {name: vgpu-sharing-modes}
spec: {title: A node registers its cards without a mode, until: 10s}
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
    volcano.sh/node-vgpu-register: 'GPU-a0,10,16000,NVIDIA-A100,true:GPU-a1,10,16000,NVIDIA-A100,true:'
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
  name: fits
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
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
  name: too-large
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '20000'}
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '20000'}

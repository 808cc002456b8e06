apiVersion: playground/v1
kind: Scenario
metadata: {name: vgpu-mode}
spec: {title: A pod that asks for MIG does not get a hami-core card, until: 10s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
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
  annotations: {volcano.sh/node-vgpu-register: 'GPU-a0,10,16000,NVIDIA-A100,true,hami-core:', volcano.sh/node-vgpu-handshake: 'Requesting_2099.01.01
      00:00:00'}
status:
  allocatable: {cpu: '16', memory: 64Gi, volcano.sh/vgpu-number: '10', volcano.sh/vgpu-memory: '16000', volcano.sh/vgpu-cores: '100'}
---
apiVersion: v1
kind: Pod
metadata:
  name: any
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '3000'}
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: mig
  annotations: {playground/at: 3s, volcano.sh/vgpu-mode: mig}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '3000'}
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: hami
  annotations: {playground/at: 3s, volcano.sh/vgpu-mode: hami-core}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      limits: {volcano.sh/vgpu-number: '1', volcano.sh/vgpu-memory: '3000'}
      requests: {cpu: '1'}

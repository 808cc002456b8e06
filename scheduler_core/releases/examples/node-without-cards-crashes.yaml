apiVersion: playground/v1
kind: Scenario
metadata: {name: node-without-cards-crashes}
spec: {title: 'A node offers vGPUs, and has registered no cards', until: 10s}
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
metadata: {name: node-a}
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
  name: infer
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

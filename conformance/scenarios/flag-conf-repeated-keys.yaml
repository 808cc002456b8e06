apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-conf-repeated-keys
  labels: {conformance/placement: exact}
spec: {title: 'The last of a repeated key holds, and repeated arguments add up', until: 10s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue
    actions: enqueue, allocate
    tiers:
    - plugins:
      - name: gang
      - name: predicates
      - name: binpack
        arguments: {binpack.weight: 0}
        arguments: {binpack.cpu: 5}
      - name: nodeorder
        arguments: {leastrequested.weight: 0, leastrequested.weight: 1, balancedresource.weight: 0}
---
apiVersion: v1
kind: Node
metadata: {name: busy}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: idle}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: old
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '6'}
  nodeName: busy
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}

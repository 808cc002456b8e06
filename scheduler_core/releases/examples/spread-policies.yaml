apiVersion: playground/v1
kind: Scenario
metadata:
  name: spread-policies
  labels: {conformance/placement: exact}
spec: {title: 'Three pods want three nodes, and there are two', until: 10s}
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
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: node-b}
status:
  allocatable: {cpu: '6', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 1
  tasks:
  - name: w
    replicas: 3
    template:
      metadata:
        labels: {app: web}
      spec:
        restartPolicy: Never
        topologySpreadConstraints:
        - maxSkew: 1
          minDomains: 3
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: web}
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}

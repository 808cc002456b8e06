apiVersion: playground/v1
kind: Scenario
metadata: {name: kube-service-spreads-volcano-pods}
spec: {title: 'Volcano spreads the pods that a Service selects, which leaves no node whole', until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate
    tiers:
    - plugins:
      - name: gang
      - name: predicates
      - name: nodeorder
      - name: binpack
        arguments:
          binpack.weight: 2
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {topology.kubernetes.io/zone: a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {topology.kubernetes.io/zone: b}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Service
metadata: {name: small}
spec:
  clusterIP: None
  selector: {volcano.sh/job-name: small}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 4
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: big
  annotations: {playground/at: 11s}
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
            requests: {cpu: '16'}

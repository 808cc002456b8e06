apiVersion: playground/v1
kind: Scenario
metadata: {name: spread}
spec:
  title: The only nodes with room would exceed its maxSkew
  description: >-
    Zone two has no room, so zone one may have one pod. The gang has two.
  until: 20s
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {topology.kubernetes.io/zone: one}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {topology.kubernetes.io/zone: two}
status:
  allocatable: {cpu: "1", memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 2
    template:
      metadata:
        labels: {app: train}
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "2"}
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: train}

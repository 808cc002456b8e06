apiVersion: playground/v1
kind: Scenario
metadata: {name: anti-affinity}
spec:
  title: An anti-affinity rule keeps it from other pods
  description: >-
    The gang's three pods must be on different nodes, and there are two.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 3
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
            requests: {cpu: "1"}
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: train}
              topologyKey: kubernetes.io/hostname

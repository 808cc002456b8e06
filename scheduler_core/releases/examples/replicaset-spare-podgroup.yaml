apiVersion: playground/v1
kind: Scenario
metadata: {name: replicaset-spare-podgroup}
spec:
  title: A Deployment's pod names a PodGroup of its own
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: gang, annotations: {playground/at: 1s}}
spec: {minMember: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {playground/at: 3s}}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations: {scheduling.k8s.io/group-name: gang}
    spec:
      schedulerName: volcano
      containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]

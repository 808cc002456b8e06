apiVersion: playground/v1
kind: Scenario
metadata: {name: too-few-pods}
spec:
  title: Fewer pods exist than the gang's minimum
  description: >-
    The PodGroup's minimum is 3, and it has 2 pods.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: train}
spec: {minMember: 3}
---
apiVersion: v1
kind: Pod
metadata:
  name: train
  annotations:
    scheduling.k8s.io/group-name: train
    playground/count: "2"
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: "1"}

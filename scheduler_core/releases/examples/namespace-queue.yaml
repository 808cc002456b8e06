apiVersion: playground/v1
kind: Scenario
metadata: {name: namespace-queue}
spec:
  title: A namespace names a queue that is too small for its pod
  until: 10s
---
apiVersion: v1
kind: Namespace
metadata: {name: research, annotations: {scheduling.volcano.sh/queue-name: small}}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: small}
spec: {capability: {cpu: "1"}}
---
apiVersion: v1
kind: Pod
metadata: {name: notebook, namespace: research, annotations: {playground/at: 1s}}
spec:
  schedulerName: volcano
  containers: [{name: main, image: busybox, resources: {requests: {cpu: "2"}}}]

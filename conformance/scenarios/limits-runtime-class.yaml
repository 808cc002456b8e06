apiVersion: playground/v1
kind: Scenario
metadata:
  name: limits-runtime-class
  labels: {conformance/placement: exact}
spec: {title: 'A RuntimeClass adds its overhead and its selector, and refuses a pod that contradicts them', until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {pool: kata}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: kata}
handler: kata
overhead:
  podFixed: {cpu: '2'}
scheduling:
  nodeSelector: {pool: kata}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  runtimeClassName: kata
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  runtimeClassName: kata
---
apiVersion: v1
kind: Pod
metadata:
  name: conflict
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  runtimeClassName: kata
  nodeSelector: {pool: plain}
---
apiVersion: v1
kind: Pod
metadata:
  name: own
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  overhead: {cpu: '1'}

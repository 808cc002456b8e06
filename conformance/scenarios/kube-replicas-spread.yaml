apiVersion: playground/v1
kind: Scenario
metadata:
  name: kube-replicas-spread
  labels: {conformance/placement: exact}
spec: {title: 'kube-scheduler spreads the pods of a ReplicaSet and of a Service, and no others', until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: small}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: large}
status:
  allocatable: {cpu: '128', memory: 512Gi}
---
apiVersion: v1
kind: Service
metadata: {name: served}
spec:
  clusterIP: None
  selector: {app: served}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: served
  labels: {app: served}
  annotations: {playground/at: 2s, playground/count: '2'}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: bare
  labels: {app: bare}
  annotations: {playground/at: 3s, playground/count: '2'}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}

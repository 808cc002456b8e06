apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-overcommit
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: 'A pod that cannot reach its volume takes no node, but overcommit counts it', until: 10s}
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {topology.kubernetes.io/zone: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: in-b}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files, path: /in-b}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [b]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  annotations: {playground/at: 1s}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: stuck
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '8'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data}
---
apiVersion: v1
kind: Pod
metadata:
  name: new
  annotations: {playground/at: 4s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '8'}
---
apiVersion: v1
kind: Pod
metadata:
  name: little
  annotations: {playground/at: 4s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}

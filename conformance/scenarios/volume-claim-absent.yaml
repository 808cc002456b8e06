apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-claim-absent
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: 'A pod waits for its claim to be made, and then to be bound', until: 30s}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: reader
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  annotations: {playground/at: 11s}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk
  annotations: {playground/at: 21s}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: files, path: /disk}

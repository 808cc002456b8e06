apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-once-pod
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: 'kube-scheduler keeps a second pod off a ReadWriteOncePod claim, or evicts the first; Volcano binds it', until: 20s}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: kube}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOncePod]
  nfs: {server: files, path: /kube}
  claimRef: {namespace: default, name: kube}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: kube
  annotations: {playground/at: 1s}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: volcano}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOncePod]
  nfs: {server: files, path: /volcano}
  claimRef: {namespace: default, name: volcano}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: volcano
  annotations: {playground/at: 1s}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 2s}
spec:
  schedulerName: default-scheduler
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: kube}
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  annotations: {playground/at: 4s}
spec:
  schedulerName: default-scheduler
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: kube}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 11s}
spec:
  schedulerName: default-scheduler
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: kube}
  priorityClassName: high
---
apiVersion: v1
kind: Pod
metadata:
  name: holder
  annotations: {playground/at: 2s}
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
    persistentVolumeClaim: {claimName: volcano}
---
apiVersion: v1
kind: Pod
metadata:
  name: unmounted
  annotations: {playground/at: 4s, playground/start-takes: 1h}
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
    persistentVolumeClaim: {claimName: volcano}

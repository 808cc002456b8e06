apiVersion: playground/v1
kind: Scenario
metadata:
  name: volume-gang-rollback
  labels: {conformance/placement: exact, conformance/claims: exact}
spec: {title: A gang with too few local volumes leaves them to another job, until: 20s}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: c}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [nowhere]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-a}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/on-a}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [a]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-b}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/on-b}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [b]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: three
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 3
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate:
              spec:
                accessModes: [ReadWriteOnce]
                resources:
                  requests: {storage: 10Gi}
                storageClassName: local
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: two
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  minAvailable: 2
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate:
              spec:
                accessModes: [ReadWriteOnce]
                resources:
                  requests: {storage: 10Gi}
                storageClassName: local

apiVersion: playground/v1
kind: Scenario
metadata: {name: claim-missing}
spec:
  title: Its PersistentVolumeClaim does not exist
  description: >-
    train mounts the claim data, which nobody has created.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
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
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "1"}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}

apiVersion: playground/v1
kind: Scenario
metadata: {name: release-later-words}
spec:
  title: Jobs and queues use what only later releases take, or refuse
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: heavy}
spec: {weight: 70000}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: low}
spec: {priority: -1}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: pod-policy, annotations: {playground/at: 1s}}
spec:
  policies: [{event: PodFailed, action: RestartPod}]
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: ranked, annotations: {playground/at: 1s}}
spec:
  plugins: {hcclrank: []}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: uneven, annotations: {playground/at: 1s}}
spec:
  tasks:
  - name: w
    replicas: 3
    partitionPolicy: {totalPartitions: 2, partitionSize: 2}
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]

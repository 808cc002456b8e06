apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-node-selector
  labels: {conformance/placement: exact}
spec: {title: 'Volcano sees only the nodes that --node-selector names, and kube-scheduler all', until: 10s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: volcano-scheduler, namespace: volcano-system}
spec:
  selector:
    matchLabels: {app: scheduler}
  template:
    metadata:
      labels: {app: scheduler}
    spec:
      containers:
      - name: main
        image: volcanosh/vc-scheduler:v1.15.1
        args: [--node-selector, 'pool:batch', '--node-selector=pool:spare']
---
apiVersion: v1
kind: Node
metadata:
  name: batch
  labels: {pool: batch}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: spare
  labels: {pool: spare}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: web}
status:
  allocatable: {cpu: '32', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: fits
  annotations: {playground/at: 1s}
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
            requests: {cpu: '3'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: large
  annotations: {playground/at: 3s}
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
            requests: {cpu: '16'}
---
apiVersion: v1
kind: Pod
metadata:
  name: site
  annotations: {playground/at: 3s}
spec:
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}

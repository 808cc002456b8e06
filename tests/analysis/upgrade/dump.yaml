# A made-up cluster of 48 nodes, cut down to its queues, its configuration and four jobs.
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    labels:
      kubernetes.io/hostname: h100-006
      nvidia.com/gpu.product: H100
      rack: r0
      topology.kubernetes.io/zone: a
    name: h100-006
    resourceVersion: '123'
    uid: b2221a58-008a-05a6-c464-7159c324c985
  spec:
    taints:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: present
  status:
    allocatable:
      cpu: 191500m
      ephemeral-storage: '3400000000000'
      hugepages-2Mi: '0'
      memory: 2063000000Ki
      nvidia.com/gpu: '8'
      pods: '110'
      rdma/hca: '8'
    capacity:
      cpu: 191500m
      ephemeral-storage: '3400000000000'
      hugepages-2Mi: '0'
      memory: 2063000000Ki
      nvidia.com/gpu: '8'
      pods: '110'
      rdma/hca: '8'
    conditions:
    - lastHeartbeatTime: '2026-12-28T12:00:00Z'
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    labels:
      kubernetes.io/hostname: h100-019
      nvidia.com/gpu.product: H100
      rack: r2
      topology.kubernetes.io/zone: b
    name: h100-019
    resourceVersion: '123'
    uid: a11d459a-2f97-8d87-1999-9e3fa46d6753
  spec:
    taints:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: present
  status:
    allocatable:
      cpu: 191500m
      ephemeral-storage: '3400000000000'
      hugepages-2Mi: '0'
      memory: 2063000000Ki
      nvidia.com/gpu: '8'
      pods: '110'
      rdma/hca: '8'
    capacity:
      cpu: 191500m
      ephemeral-storage: '3400000000000'
      hugepages-2Mi: '0'
      memory: 2063000000Ki
      nvidia.com/gpu: '8'
      pods: '110'
      rdma/hca: '8'
    conditions:
    - lastHeartbeatTime: '2026-12-28T12:00:00Z'
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    labels:
      kubernetes.io/hostname: h100-032
      nvidia.com/gpu.product: H100
      rack: r4
      topology.kubernetes.io/zone: a
    name: h100-032
    resourceVersion: '123'
    uid: a9ec0806-705f-ca16-1622-bd795fec898f
  spec:
    taints:
    - effect: NoSchedule
      key: nvidia.com/gpu
      value: present
  status:
    allocatable:
      cpu: 191500m
      ephemeral-storage: '3400000000000'
      hugepages-2Mi: '0'
      memory: 2063000000Ki
      nvidia.com/gpu: '8'
      pods: '110'
      rdma/hca: '8'
    capacity:
      cpu: 191500m
      ephemeral-storage: '3400000000000'
      hugepages-2Mi: '0'
      memory: 2063000000Ki
      nvidia.com/gpu: '8'
      pods: '110'
      rdma/hca: '8'
    conditions:
    - lastHeartbeatTime: '2026-12-28T12:00:00Z'
      status: 'True'
      type: Ready
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: high
    resourceVersion: '123'
    uid: b67d153d-399d-ab3c-f4df-c9a57a946602
  value: 1000
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: default
    resourceVersion: '123'
    uid: 9c7d498a-8f76-dc87-5642-74036988f668
  spec:
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-a
    resourceVersion: '123'
    uid: a745ba6d-eaee-d19b-ba6c-ac4ae82d2fef
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-b
    resourceVersion: '123'
    uid: 382f21e4-a57b-7700-f8ec-2d3446752b5c
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-c
    resourceVersion: '123'
    uid: c360b3b7-1251-310b-ebee-35210c56a92d
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-d
    resourceVersion: '123'
    uid: 5e6279db-e09e-dd5a-a531-9f4782fe3a4a
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-e
    resourceVersion: '123'
    uid: cadff918-c41a-66d9-82fa-4d7a28d2e08e
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-f
    resourceVersion: '123'
    uid: 4c78c7ab-4fd2-4206-342f-22bae20cea4a
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-g
    resourceVersion: '123'
    uid: 8d64b3ad-d957-7b6b-4cb0-5ec1b14b69dc
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: team-h
    resourceVersion: '123'
    uid: b386d25c-b387-42ad-2a49-26f05f221dfc
  spec:
    capability:
      nvidia.com/gpu: '96'
    guarantee:
      resource:
        nvidia.com/gpu: '16'
    reclaimable: true
    weight: 1
  status:
    state: Open
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-12-26T18:00:00Z'
    name: run-2
    namespace: team-d
    resourceVersion: '123'
    uid: e9b161f4-bca5-f87b-447c-999d19de2ded
  spec:
    maxRetry: 3
    minAvailable: 1
    policies:
    - action: RestartJob
      event: PodEvicted
    queue: team-d
    schedulerName: volcano
    tasks:
    - minAvailable: 1
      name: w
      replicas: 1
      template:
        spec:
          containers:
          - image: reg/train:1
            name: c
            resources:
              limits:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
              requests:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
          nodeSelector:
            nvidia.com/gpu.product: H100
          restartPolicy: Never
          schedulerName: volcano
          terminationGracePeriodSeconds: 600
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
          - effect: NoExecute
            key: node.kubernetes.io/not-ready
            operator: Exists
            tolerationSeconds: 300
          - effect: NoExecute
            key: node.kubernetes.io/unreachable
            operator: Exists
            tolerationSeconds: 300
  status:
    minAvailable: 1
    retryCount: 2
    running: 1
    state:
      lastTransitionTime: '2026-12-26T18:00:00Z'
      phase: Running
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-12-26T18:00:00Z'
    name: run-2-e9b161f4-bca5-f87b-447c-999d19de2ded
    namespace: team-d
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: run-2
      uid: e9b161f4-bca5-f87b-447c-999d19de2ded
    resourceVersion: '123'
    uid: 239dc599-f98d-dc84-f59d-c887156eab79
  spec:
    minMember: 1
    minResources:
      cpu: '96'
      memory: 1000Gi
      nvidia.com/gpu: '8'
      rdma/hca: '8'
    minTaskMember:
      w: 1
    queue: team-d
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: run-2-e9b161f4-bca5-f87b-447c-999d19de2ded
      volcano.sh/job-name: run-2
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-d
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-26T18:00:00Z'
    labels:
      volcano.sh/job-name: run-2
      volcano.sh/task-spec: w
    name: run-2-w-0
    namespace: team-d
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: run-2
      uid: e9b161f4-bca5-f87b-447c-999d19de2ded
    resourceVersion: '123'
    uid: d788c7cc-9ded-54fd-c698-06eaf81f5c80
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeName: h100-006
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T18:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-12-26T18:00:00Z'
      status: 'True'
      type: Ready
    phase: Running
    startTime: '2026-12-26T18:00:00Z'
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-12-27T10:00:00Z'
    name: run-7
    namespace: team-b
    resourceVersion: '123'
    uid: 1baf02cf-cf80-f751-48b7-5541346f3293
  spec:
    maxRetry: 3
    minAvailable: 1
    policies: []
    queue: team-b
    schedulerName: volcano
    tasks:
    - minAvailable: 1
      name: w
      replicas: 1
      template:
        spec:
          containers:
          - image: reg/train:1
            name: c
            resources:
              limits:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
              requests:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
          nodeSelector:
            nvidia.com/gpu.product: H100
          restartPolicy: Never
          schedulerName: volcano
          terminationGracePeriodSeconds: 600
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
          - effect: NoExecute
            key: node.kubernetes.io/not-ready
            operator: Exists
            tolerationSeconds: 300
          - effect: NoExecute
            key: node.kubernetes.io/unreachable
            operator: Exists
            tolerationSeconds: 300
          volumes:
          - name: d
            persistentVolumeClaim:
              claimName: home
  status:
    minAvailable: 1
    retryCount: 0
    running: 1
    state:
      lastTransitionTime: '2026-12-27T10:00:00Z'
      phase: Running
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-12-27T10:00:00Z'
    name: run-7-1baf02cf-cf80-f751-48b7-5541346f3293
    namespace: team-b
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: run-7
      uid: 1baf02cf-cf80-f751-48b7-5541346f3293
    resourceVersion: '123'
    uid: 1e39ef8e-062e-bc92-cebb-898ae76db5ef
  spec:
    minMember: 1
    minResources:
      cpu: '96'
      memory: 1000Gi
      nvidia.com/gpu: '8'
      rdma/hca: '8'
    minTaskMember:
      w: 1
    queue: team-b
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: run-7-1baf02cf-cf80-f751-48b7-5541346f3293
      volcano.sh/job-name: run-7
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-b
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-27T10:00:00Z'
    labels:
      volcano.sh/job-name: run-7
      volcano.sh/task-spec: w
    name: run-7-w-0
    namespace: team-b
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: run-7
      uid: 1baf02cf-cf80-f751-48b7-5541346f3293
    resourceVersion: '123'
    uid: 8b97ef45-0362-1f97-bf4c-c64591be34eb
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeName: h100-019
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: d
      persistentVolumeClaim:
        claimName: home
  status:
    conditions:
    - lastTransitionTime: '2026-12-27T10:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-12-27T10:00:00Z'
      status: 'True'
      type: Ready
    phase: Running
    startTime: '2026-12-27T10:00:00Z'
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-12-27T13:00:00Z'
    name: run-12
    namespace: team-g
    resourceVersion: '123'
    uid: f977edf4-959d-133d-9f22-ce0adc7a9283
  spec:
    maxRetry: 3
    minAvailable: 1
    policies:
    - action: RestartJob
      event: PodEvicted
    queue: team-g
    schedulerName: volcano
    tasks:
    - minAvailable: 1
      name: w
      replicas: 1
      template:
        spec:
          containers:
          - image: reg/train:1
            name: c
            resources:
              limits:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
              requests:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
          nodeSelector:
            nvidia.com/gpu.product: H100
          restartPolicy: Never
          schedulerName: volcano
          terminationGracePeriodSeconds: 600
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
          - effect: NoExecute
            key: node.kubernetes.io/not-ready
            operator: Exists
            tolerationSeconds: 300
          - effect: NoExecute
            key: node.kubernetes.io/unreachable
            operator: Exists
            tolerationSeconds: 300
  status:
    minAvailable: 1
    retryCount: 0
    running: 1
    state:
      lastTransitionTime: '2026-12-27T13:00:00Z'
      phase: Running
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-12-27T13:00:00Z'
    name: run-12-f977edf4-959d-133d-9f22-ce0adc7a9283
    namespace: team-g
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: run-12
      uid: f977edf4-959d-133d-9f22-ce0adc7a9283
    resourceVersion: '123'
    uid: f7adc0ae-e5dd-6001-b312-ad6fbbdc55a2
  spec:
    minMember: 1
    minResources:
      cpu: '96'
      memory: 1000Gi
      nvidia.com/gpu: '8'
      rdma/hca: '8'
    minTaskMember:
      w: 1
    queue: team-g
  status:
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: run-12-f977edf4-959d-133d-9f22-ce0adc7a9283
      volcano.sh/job-name: run-12
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-g
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-27T13:00:00Z'
    labels:
      volcano.sh/job-name: run-12
      volcano.sh/task-spec: w
    name: run-12-w-0
    namespace: team-g
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: run-12
      uid: f977edf4-959d-133d-9f22-ce0adc7a9283
    resourceVersion: '123'
    uid: fcd58c0f-7e21-b8aa-1157-c8b3bfaf9e2f
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeName: h100-032
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastTransitionTime: '2026-12-27T13:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-12-27T13:00:00Z'
      status: 'True'
      type: Ready
    phase: Running
    startTime: '2026-12-27T13:00:00Z'
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-12-28T09:00:00Z'
    name: llama-sft
    namespace: team-a
    resourceVersion: '123'
    uid: b4e9a806-9c25-b2db-f6ba-d673423e96d0
  spec:
    maxRetry: 3
    minAvailable: 4
    policies:
    - action: RestartJob
      event: PodEvicted
    queue: team-a
    schedulerName: volcano
    tasks:
    - minAvailable: 4
      name: w
      replicas: 4
      template:
        spec:
          containers:
          - image: reg/train:1
            name: c
            resources:
              limits:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
              requests:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
                rdma/hca: '8'
          nodeSelector:
            nvidia.com/gpu.product: H100
          restartPolicy: Never
          schedulerName: volcano
          terminationGracePeriodSeconds: 600
          tolerations:
          - effect: NoSchedule
            key: nvidia.com/gpu
            operator: Exists
          - effect: NoExecute
            key: node.kubernetes.io/not-ready
            operator: Exists
            tolerationSeconds: 300
          - effect: NoExecute
            key: node.kubernetes.io/unreachable
            operator: Exists
            tolerationSeconds: 300
          volumes:
          - name: d
            persistentVolumeClaim:
              claimName: home
  status:
    minAvailable: 4
    pending: 4
    retryCount: 0
    state:
      lastTransitionTime: '2026-12-28T09:00:00Z'
      phase: Pending
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-12-28T09:00:00Z'
    name: llama-sft-b4e9a806-9c25-b2db-f6ba-d673423e96d0
    namespace: team-a
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: llama-sft
      uid: b4e9a806-9c25-b2db-f6ba-d673423e96d0
    resourceVersion: '123'
    uid: 07d11b6b-a92c-d2de-d802-cb083e85b0a9
  spec:
    minMember: 4
    minResources:
      cpu: '384'
      memory: 4000Gi
      nvidia.com/gpu: '32'
      rdma/hca: '32'
    minTaskMember:
      w: 4
    queue: team-a
  status:
    phase: Inqueue
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llama-sft-b4e9a806-9c25-b2db-f6ba-d673423e96d0
      volcano.sh/job-name: llama-sft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-a
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-28T09:00:00Z'
    labels:
      volcano.sh/job-name: llama-sft
      volcano.sh/task-spec: w
    name: llama-sft-w-0
    namespace: team-a
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: llama-sft
      uid: b4e9a806-9c25-b2db-f6ba-d673423e96d0
    resourceVersion: '123'
    uid: 9f5904a6-de51-8343-e63e-a3d6da0dbc78
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: d
      persistentVolumeClaim:
        claimName: home
  status:
    conditions:
    - lastTransitionTime: '2026-12-28T09:00:00Z'
      message: '0/51 nodes are unavailable: Insufficient nvidia.com/gpu.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llama-sft-b4e9a806-9c25-b2db-f6ba-d673423e96d0
      volcano.sh/job-name: llama-sft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-a
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-28T09:00:00Z'
    labels:
      volcano.sh/job-name: llama-sft
      volcano.sh/task-spec: w
    name: llama-sft-w-1
    namespace: team-a
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: llama-sft
      uid: b4e9a806-9c25-b2db-f6ba-d673423e96d0
    resourceVersion: '123'
    uid: 6e883110-ed91-40c0-5108-0deb6710b0e7
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: d
      persistentVolumeClaim:
        claimName: home
  status:
    conditions:
    - lastTransitionTime: '2026-12-28T09:00:00Z'
      message: '0/51 nodes are unavailable: Insufficient nvidia.com/gpu.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llama-sft-b4e9a806-9c25-b2db-f6ba-d673423e96d0
      volcano.sh/job-name: llama-sft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-a
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-28T09:00:00Z'
    labels:
      volcano.sh/job-name: llama-sft
      volcano.sh/task-spec: w
    name: llama-sft-w-2
    namespace: team-a
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: llama-sft
      uid: b4e9a806-9c25-b2db-f6ba-d673423e96d0
    resourceVersion: '123'
    uid: c910c201-3f98-e0ee-c2f7-c23feee133ea
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: d
      persistentVolumeClaim:
        claimName: home
  status:
    conditions:
    - lastTransitionTime: '2026-12-28T09:00:00Z'
      message: '0/51 nodes are unavailable: Insufficient nvidia.com/gpu.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llama-sft-b4e9a806-9c25-b2db-f6ba-d673423e96d0
      volcano.sh/job-name: llama-sft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: team-a
      volcano.sh/task-spec: w
    creationTimestamp: '2026-12-28T09:00:00Z'
    labels:
      volcano.sh/job-name: llama-sft
      volcano.sh/task-spec: w
    name: llama-sft-w-3
    namespace: team-a
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      controller: true
      kind: Job
      name: llama-sft
      uid: b4e9a806-9c25-b2db-f6ba-d673423e96d0
    resourceVersion: '123'
    uid: a03a1915-1291-f006-309d-57ed44e32dbd
  spec:
    containers:
    - image: reg/train:1
      name: c
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
          rdma/hca: '8'
    nodeSelector:
      nvidia.com/gpu.product: H100
    restartPolicy: Never
    schedulerName: volcano
    terminationGracePeriodSeconds: 600
    tolerations:
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: d
      persistentVolumeClaim:
        claimName: home
  status:
    conditions:
    - lastTransitionTime: '2026-12-28T09:00:00Z'
      message: '0/51 nodes are unavailable: Insufficient nvidia.com/gpu.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  data:
    volcano-scheduler.conf: "actions: \"enqueue, allocate, preempt, reclaim, backfill\"\ntiers:\n- plugins:\n  - name: priority\n\
      \  - name: gang\n    enablePreemptable: false\n  - name: conformance\n- plugins:\n  - name: drf\n    enablePreemptable:\
      \ false\n  - name: predicates\n  - name: proportion\n  - name: nodeorder\n  - name: binpack\n"
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-11-16T20:00:00Z'
    name: volcano-scheduler-configmap
    namespace: volcano-system
    resourceVersion: '123'
    uid: 57aa5ae1-7139-bed1-9cf9-4bc1e31e1292
kind: List

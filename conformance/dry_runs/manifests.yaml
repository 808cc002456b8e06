# Model-written. Each is valid, has a name of its own, and holds little but fields that the simulation reads.
apiVersion: v1
kind: Pod
metadata:
  name: pod-resources
  namespace: team
  labels: {app: train, example.com/tier: gold}
  annotations: {volcano.sh/preemptable: "true", scheduling.volcano.sh/queue-name: research}
spec:
  schedulerName: volcano
  priorityClassName: high
  restartPolicy: OnFailure
  activeDeadlineSeconds: 600
  terminationGracePeriodSeconds: 30
  initContainers:
  - {name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 100m}}}
  containers:
  - name: main
    image: train
    resources:
      requests: {cpu: "2", memory: 4Gi, nvidia.com/gpu: 1}
      limits: {cpu: "4", memory: 4Gi, nvidia.com/gpu: 1, ephemeral-storage: 10Gi, hugepages-2Mi: 64Mi}
    ports: [{containerPort: 8080, hostPort: 8080, protocol: TCP}]
---
apiVersion: v1
kind: Pod
metadata: {name: pod-nodes}
spec:
  schedulerName: volcano
  runtimeClassName: kata
  nodeSelector: {disk: ssd, nvidia.com/gpu.present: "true"}
  schedulingGates: [{name: example.com/ready}]
  tolerations:
  - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
  - {key: dedicated, operator: Equal, value: research, effect: NoExecute, tolerationSeconds: 60}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: zone, operator: In, values: [east, west]}, {key: cards, operator: Gt, values: ["4"]}]
        - matchFields: [{key: metadata.name, operator: NotIn, values: [gpu-0]}]
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 50, preference: {matchExpressions: [{key: spot, operator: DoesNotExist}, {key: rack, operator: In, values: [r1]}]}}
  containers: [{name: main, image: train}]
---
apiVersion: v1
kind: Pod
metadata: {name: pod-neighbours, labels: {app: web, release: blue}}
spec:
  schedulerName: volcano
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 10
        podAffinityTerm: {topologyKey: zone, namespaces: [team], labelSelector: {matchLabels: {app: cache}}}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
        namespaceSelector: {matchLabels: {team: research}}
        matchLabelKeys: [release]
  topologySpreadConstraints:
  - maxSkew: 1
    minDomains: 2
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    nodeTaintsPolicy: Honor
    labelSelector: {matchLabels: {app: web}}
    matchLabelKeys: [release]
  containers: [{name: main, image: web}]
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-bound
  finalizers: [example.com/hold]
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 6f1c0a52-3b0e-4c57-9a41-0d2f6c1e7b90, controller: true}]
spec:
  nodeName: gpu-0
  hostNetwork: true
  preemptionPolicy: PreemptLowerPriority
  resources: {requests: {cpu: "2"}, limits: {cpu: "4", memory: 8Gi}}
  containers:
  - {name: main, image: web, ports: [{containerPort: 80}], resources: {requests: {cpu: "1"}, limits: {memory: 4Gi}}}
  - {name: metrics, image: metrics, ports: [{containerPort: 9090, hostPort: 9090}]}
---
apiVersion: v1
kind: Node
metadata: {name: node, labels: {zone: east, nvidia.com/gpu.count: "8"}}
spec:
  unschedulable: false
  taints: [{key: nvidia.com/gpu, value: present, effect: NoSchedule}]
status:
  capacity: {cpu: "64", pods: "110"}
  allocatable: {cpu: 63500m, memory: 250Gi, nvidia.com/gpu: "8"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Namespace
metadata: {name: namespace, labels: {team: research}, annotations: {scheduling.volcano.sh/queue-name: research}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: priority-class}
value: 5000
globalDefault: false
preemptionPolicy: Never
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: runtime-class}
handler: runc
overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
scheduling:
  nodeSelector: {runtime: kata}
  tolerations: [{key: sandbox, operator: Exists}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: limit-range}
spec:
  limits:
  - type: Container
    min: {cpu: 100m}
    defaultRequest: {cpu: 500m, memory: 1Gi, nvidia.com/gpu: "1"}
    default: {cpu: "1", memory: 2Gi, nvidia.com/gpu: "1"}
    max: {cpu: "8"}
    maxLimitRequestRatio: {cpu: "4"}
  - {type: Pod, max: {memory: 64Gi}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota}
spec:
  hard: {requests.cpu: "40", limits.memory: 100Gi, requests.nvidia.com/gpu: "8", pods: "20", count/jobs.batch: "5"}
  scopes: [NotTerminating]
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: Exists}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: deployment, annotations: {scheduling.volcano.sh/group-min-member: "2"}}
spec:
  replicas: 3
  paused: false
  selector: {matchLabels: {app: web}}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: web}, annotations: {volcano.sh/preemptable: "false"}}
    spec:
      schedulerName: volcano
      priorityClassName: high
      containers: [{name: main, image: web, resources: {requests: {cpu: 500m}, limits: {nvidia.com/gpu: 1}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: replica-set}
spec:
  replicas: 2
  selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
  template:
    metadata: {labels: {app: web}}
    spec: {restartPolicy: Always, containers: [{name: main, image: web}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: stateful-set}
spec:
  replicas: 2
  podManagementPolicy: Parallel
  ordinals: {start: 1}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      tolerations: [{operator: Exists}]
      containers: [{name: main, image: db, resources: {requests: {memory: 1Gi}}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: job}
spec:
  parallelism: 2
  completions: 4
  completionMode: Indexed
  backoffLimit: 3
  activeDeadlineSeconds: 3600
  ttlSecondsAfterFinished: 60
  suspend: false
  template:
    metadata: {labels: {app: batch}}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers: [{name: main, image: batch, resources: {requests: {cpu: "1"}}}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: volcano-job, namespace: team, labels: {app: train}}
spec:
  schedulerName: volcano
  queue: research
  priorityClassName: high
  minAvailable: 3
  minSuccess: 1
  maxRetry: 5
  ttlSecondsAfterFinished: 600
  plugins: {ssh: [], svc: []}
  policies: [{event: PodEvicted, action: RestartJob, timeout: 30s}, {exitCode: 137, action: AbortJob}]
  tasks:
  - name: master
    replicas: 1
    policies: [{events: [TaskCompleted], action: CompleteJob}]
    template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: train}]}}
  - name: worker
    replicas: 4
    minAvailable: 2
    dependsOn: {name: [master], iteration: all}
    template:
      metadata: {labels: {role: worker}, annotations: {volcano.sh/preemptable: "true"}}
      spec:
        containers: [{name: main, image: train, resources: {requests: {cpu: 2, memory: 4Gi}, limits: {nvidia.com/gpu: 1}}}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: volcano-job-placed}
spec:
  tasks:
  - name: worker
    replicas: 2
    template:
      spec:
        nodeSelector: {disk: ssd}
        tolerations: [{key: dedicated, operator: Equal, value: research, effect: NoSchedule}]
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [east]}]}]
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 100, podAffinityTerm: {topologyKey: rack, labelSelector: {matchLabels: {role: worker}}}}
        topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]
        containers: [{name: main, image: train, ports: [{containerPort: 2222}]}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: volcano-job-partitions}
spec:
  networkTopology: {mode: hard, highestTierAllowed: 2}
  plugins: {mpi: [--master=worker]}
  tasks:
  - name: worker
    replicas: 4
    minAvailable: 2
    maxRetry: 2
    topologyPolicy: restricted
    partitionPolicy: {totalPartitions: 2, partitionSize: 2, minPartitions: 1, networkTopology: {mode: soft, highestTierName: rack}}
    template: {spec: {containers: [{name: main, image: train, resources: {limits: {cpu: "2", memory: 1Gi}}}]}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: pod-group}
spec:
  minMember: 4
  minTaskMember: {worker: 3}
  minResources: {cpu: "8", memory: 16Gi, nvidia.com/gpu: 4}
  queue: research
  priorityClassName: high
  networkTopology: {mode: hard, highestTierAllowed: 1}
  subGroupPolicy:
  - {name: workers, subGroupSize: 2, minSubGroups: 1, labelSelector: {matchLabels: {role: worker}}, matchLabelKeys: [part]}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: queue}
spec:
  parent: company
  weight: 4
  priority: 10
  reclaimable: true
  dequeueStrategy: fifo
  capability: {cpu: "32", memory: 128Gi, nvidia.com/gpu: 8}
  deserved: {cpu: 16, memory: 64Gi}
  guarantee: {resource: {cpu: "4"}}
  affinity: {nodeGroupAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [gpu]}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  name: queue-weighted
  annotations: {volcano.sh/hierarchy: root/science/physics, volcano.sh/hierarchy-weights: 1/2/8}
spec: {weight: 1, capability: {nvidia.com/gpu: "16"}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: hyper-node}
spec:
  tier: 1
  tierName: rack
  members:
  - {type: Node, selector: {exactMatch: {name: gpu-0}}}
  - {type: Node, selector: {regexMatch: {pattern: "^gpu-[1-3]$"}}}
  - {type: Node, selector: {labelMatch: {matchLabels: {rack: r0}}}}
---
apiVersion: flow.volcano.sh/v1alpha1
kind: JobTemplate
metadata: {name: job-template}
spec:
  queue: research
  minAvailable: 1
  policies: [{event: PodFailed, action: RestartJob, timeout: 1m}]
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: train, ports: [{containerPort: 80}], resources: {requests: {cpu: "1"}}}]
---
apiVersion: flow.volcano.sh/v1alpha1
kind: JobFlow
metadata: {name: job-flow}
spec:
  jobRetainPolicy: delete
  flows:
  - {name: prepare}
  - {name: train, dependsOn: {targets: [prepare]}, patch: {jobSpec: {queue: research, minAvailable: 2}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: CronJob
metadata: {name: volcano-cron-job}
spec:
  schedule: "*/5 * * * *"
  timeZone: Europe/Berlin
  concurrencyPolicy: Forbid
  suspend: false
  startingDeadlineSeconds: 60
  successfulJobsHistoryLimit: 2
  jobTemplate:
    metadata: {labels: {app: nightly}}
    spec:
      queue: research
      tasks:
      - name: worker
        replicas: 1
        template: {spec: {containers: [{name: main, image: train, resources: {limits: {cpu: "1"}}}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: job-policies}
spec:
  completions: 6
  completionMode: Indexed
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  podReplacementPolicy: Failed
  managedBy: kubernetes.io/job-controller
  podFailurePolicy:
    rules:
    - {action: FailIndex, onExitCodes: {containerName: main, operator: In, values: [1, 42]}}
    - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
  successPolicy: {rules: [{succeededIndexes: "0,2-4", succeededCount: 2}]}
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: batch}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cron-job}
spec:
  schedule: 0 3 * * MON
  timeZone: Asia/Tokyo
  concurrencyPolicy: Replace
  startingDeadlineSeconds: 300
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 2
      template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: batch}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-set}
spec:
  minReadySeconds: 10
  selector: {matchLabels: {app: agent}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}}
  template:
    metadata: {labels: {app: agent}}
    spec: {nodeSelector: {kubernetes.io/os: linux}, containers: [{name: main, image: agent}]}
---
apiVersion: v1
kind: Service
metadata: {name: service}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: storage-class}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Retain
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [east, west]}]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: volume}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  volumeMode: Filesystem
  capacity: {storage: 100Gi}
  persistentVolumeReclaimPolicy: Retain
  claimRef: {namespace: team, name: data}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [east]}]}]}}
  csi: {driver: disk.example.com, volumeHandle: disk-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: claim}
spec:
  storageClassName: fast
  volumeName: volume
  accessModes: [ReadWriteOncePod]
  resources: {requests: {storage: 10Gi}}
  selector: {matchLabels: {tier: gold}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: stateful-set-volumes}
spec:
  selector: {matchLabels: {app: db}}
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: db}]
      volumes:
      - {name: shared, persistentVolumeClaim: {claimName: shared}}
      - name: scratch
        ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: volcano-job-volumes}
spec:
  volumes:
  - {mountPath: /data, volumeClaimName: data}
  - {mountPath: /out, volumeClaim: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        containers: [{name: main, image: train}]
        volumes: [{name: shared, persistentVolumeClaim: {claimName: shared}}]

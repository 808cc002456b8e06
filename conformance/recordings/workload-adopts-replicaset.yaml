v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 4b4f104c}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 4b4f104c}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/before minMember: 1
  9s podgroup default/before minResources: {cpu: 1.0}
  9s podgroup default/before phase: Running
  9s pods default/old: {Running: 2}
  19s podgroup default/web minMember: 1
  19s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web phase: Running
  19s pods default/new: {Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled down replica set before-N from 1 to 0'
- 'Deployment web: ScalingReplicaSet: Scaled down replica set before-N from 2 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 0 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 1 to 2'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet before-N: SuccessfulCreate: Created pod: before-1-wnfd9'
- 'ReplicaSet before-N: SuccessfulCreate: Created pod: before-1-xqrr2'
- 'ReplicaSet before-N: SuccessfulDelete: Deleted pod: before-1-wnfd9'
- 'ReplicaSet before-N: SuccessfulDelete: Deleted pod: before-1-xqrr2'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-kmr7l'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-qclzd'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'ReplicaSet before-N: SuccessfulCreate: Created pod: before-1-nsdc4'
- 'ReplicaSet before-N: SuccessfulCreate: Created pod: before-1-rm85n'
- 'ReplicaSet before-N: SuccessfulDelete: Deleted pod: before-1-nsdc4'
- 'ReplicaSet before-N: SuccessfulDelete: Deleted pod: before-1-rm85n'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-5njr8'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-qzcm8'

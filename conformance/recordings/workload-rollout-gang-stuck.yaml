v1.10.2: {kubernetes: v1.34.3, runs: 2, digest: 8e8feac0}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 8e8feac0}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/web phase: Running
  9s pods default/old: {Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 0 to 2'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 0 to 1'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web minMember: 1
  19s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web phase: Running
  19s pods default/new: {Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 1 to 0'
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 2 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 1 to 2'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-mwdms'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-tb28h'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-mwdms'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-tb28h'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-68xfq'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-rddbc'
---
releases: [v1.15.1]
facts:
  9s podgroup default/web minMember: 2
  9s podgroup default/web minResources: {cpu: 2.0}
  19s podgroup default/web minMember: 2
  19s podgroup default/web minResources: {cpu: 2.0}
  19s pods default/new: {Pending: 1}
  19s pods default/old: {Running: 2}
varies:
  19s podgroup default/web phase: [Inqueue, Running]
messages:
- 'Pod web-75949b6cbb-wbjkk: FailedScheduling: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-n24wn'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-x465t'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-wbjkk'

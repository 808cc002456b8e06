v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 8e8feac0}
---
releases: [v1.15.1]
facts:
  9s podgroup default/web minMember: 2
  9s podgroup default/web minResources: {cpu: 2.0}
  9s podgroup default/web phase: Running
  9s pods default/old: {Running: 2}
  19s podgroup default/web minMember: 2
  19s podgroup default/web minResources: {cpu: 2.0}
  19s pods default/new: {Pending: 1}
  19s pods default/old: {Running: 2}
varies:
  19s podgroup default/web phase: [Inqueue, Running]
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 0 to 2'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 0 to 1'
- 'Pod web-75949b6cbb-wbjkk: FailedScheduling: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 2 minAvailable; Pending: 1 Unschedulable'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-n24wn'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-x465t'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-wbjkk'

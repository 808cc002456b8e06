v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 77290a92}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 77290a92}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/old: {Running: 2}
  19s podgroup default/web minMember: 1
  19s podgroup default/web minResources: {cpu: 1.0}
  19s podgroup default/web phase: Running
  19s pods default/old: {Running: 3}
  29s podgroup default/web minMember: 1
  29s podgroup default/web minResources: {cpu: 1.0}
  29s podgroup default/web phase: Running
  29s pods default/new: {Running: 3}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 1 to 0'
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 2 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 3 to 2'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 0 to 2'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 2 to 3'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 0 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 1 to 2'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 2 to 3'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-9lkwl'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-9rbdt'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-bxplk'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-9lkwl'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-9rbdt'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-bxplk'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-cfntx'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-gw2ww'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-jn9zv'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-9ctjm'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-sq99z'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-wqps7'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-9ctjm'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-sq99z'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-wqps7'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-p27zp'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-vlvps'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-zktqq'

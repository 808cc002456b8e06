v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 19beed88}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: 19beed88}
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
  19s pods default/old: {Running: 2}
  29s podgroup default/web minMember: 1
  29s podgroup default/web minResources: {cpu: 1.0}
  29s podgroup default/web phase: Running
  29s pods default/new: {Running: 1}
  29s pods default/old: {Running: 2}
  39s podgroup default/web minMember: 1
  39s podgroup default/web minResources: {cpu: 1.0}
  39s podgroup default/web phase: Running
  39s pods default/new: {Running: 2}
  39s pods default/old: {Running: 1}
  49s podgroup default/web minMember: 1
  49s podgroup default/web minResources: {cpu: 1.0}
  49s podgroup default/web phase: Running
  49s pods default/new: {Running: 2}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 1 to 0'
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-6b67cb5649 from 2 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-6b67cb5649 from 0 to 2'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 0 to 1'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-75949b6cbb from 1 to 2'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
---
releases: [v1.10.2]
messages:
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-flfqw'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-mcfmm'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-flfqw'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-mcfmm'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-2nt95'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-l4xj7'
---
releases: [v1.15.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup podgroup-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-9rcsf'
- 'ReplicaSet web-6b67cb5649: SuccessfulCreate: Created pod: web-6b67cb5649-xfp9t'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-9rcsf'
- 'ReplicaSet web-6b67cb5649: SuccessfulDelete: Deleted pod: web-6b67cb5649-xfp9t'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-94f6w'
- 'ReplicaSet web-75949b6cbb: SuccessfulCreate: Created pod: web-75949b6cbb-b7vsg'

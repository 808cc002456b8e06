v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 488da66c}
---
releases: [v1.8.2]
facts:
  9s podgroup default/web minMember: 1
  9s podgroup default/web minResources: {cpu: 1.0}
  9s podgroup default/web phase: Running
  9s pods default/web: {Running: 1}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled down replica set web-78c97cdbbb from 1 to 0'
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-78c97cdbbb from 0 to 1'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'ReplicaSet web-78c97cdbbb: SuccessfulCreate: Created pod: web-78c97cdbbb-2kbmv'
- 'ReplicaSet web-78c97cdbbb: SuccessfulDelete: Deleted pod: web-78c97cdbbb-2kbmv'

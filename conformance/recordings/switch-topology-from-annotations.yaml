v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 5c4810b7}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 5c4810b7}
---
releases: [v1.12.2, v1.13.0]
facts:
  9s podgroup default/web minMember: 2
  9s podgroup default/web minResources: {cpu: 6.0}
messages:
- 'Deployment web: ScalingReplicaSet: Scaled up replica set web-7bd5cbc7dc from 0 to 2'
---
releases: [v1.12.2]
facts:
  9s podgroup default/web phase: Running
  9s pods default/web: {Running: 2}
messages:
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'ReplicaSet web-7bd5cbc7dc: SuccessfulCreate: Created pod: web-7bd5cbc7dc-kfbtv'
- 'ReplicaSet web-7bd5cbc7dc: SuccessfulCreate: Created pod: web-7bd5cbc7dc-m954q'
---
releases: [v1.13.0]
facts:
  9s podgroup default/web phase: Inqueue
  9s pods default/web: {Pending: 2}
messages:
- 'Pod web-7bd5cbc7dc-fq8xk: FailedScheduling: Pod default/web-7bd5cbc7dc-fq8xk can possibly be assigned to n1, once minAvailable is satisfied'
- 'Pod web-7bd5cbc7dc-fq8xk: FailedScheduling: Pod default/web-7bd5cbc7dc-fq8xk can possibly be assigned to n2, once minAvailable is satisfied'
- 'Pod web-7bd5cbc7dc-k25gx: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup podgroup-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is web-7bd5cbc7dc-k25gx: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'ReplicaSet web-7bd5cbc7dc: SuccessfulCreate: Created pod: web-7bd5cbc7dc-fq8xk'
- 'ReplicaSet web-7bd5cbc7dc: SuccessfulCreate: Created pod: web-7bd5cbc7dc-k25gx'

v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 6b8f7bf8}
v1.15.1: {kubernetes: v1.34.3, runs: 2, digest: 6b8f7bf8}
---
releases: [v1.10.2, v1.15.1]
facts:
  9s podgroup default/small minMember: 4
  9s podgroup default/small minResources: {cpu: 4.0}
  9s podgroup default/small phase: Running
  9s pods default/small-w: {Running: 4}
  9s vcjob default/small phase: Running
  9s vcjob default/small retries: 0
  19s podgroup default/big minMember: 1
  19s podgroup default/big minResources: {cpu: 16.0}
  19s podgroup default/big phase: Inqueue
  19s podgroup default/small minMember: 4
  19s podgroup default/small minResources: {cpu: 4.0}
  19s podgroup default/small phase: Running
  19s pods default/big-w: {Pending: 1}
  19s pods default/small-w: {Running: 4}
  19s vcjob default/big phase: Pending
  19s vcjob default/big retries: 0
  19s vcjob default/small phase: Running
  19s vcjob default/small retries: 0
messages:
- 'Job big: PodGroupPending: PodGroup default:big unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is big-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'Pod big-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup big-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup big-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is big-w-0: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup small-UID: Scheduled: pod group is ready'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2]
messages:
- 'Job big: PodGroupPending: PodGroup default:big unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.15.1]
messages:
- 'PodGroup small-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'

v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 96ea9472}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 96ea9472}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 96ea9472}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 96ea9472}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 96ea9472}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 96ea9472}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 96ea9472}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 96ea9472}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 96ea9472}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/big minMember: 3
  9s podgroup default/big minResources: {cpu: 15.0}
  9s podgroup default/big phase: Inqueue
  9s podgroup default/small minMember: 2
  9s podgroup default/small minResources: {cpu: 6.0}
  9s podgroup default/small phase: Pending
  9s pods default/big-w: {Pending: 3}
  9s vcjob default/big phase: Pending
  9s vcjob default/big retries: 0
  9s vcjob default/small phase: Pending
  9s vcjob default/small retries: 0
messages:
- 'Pod big-w-N: FailedScheduling: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup big-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job big: PodGroupPending: PodGroup default:big unschedulable, reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is big-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
- 'PodGroup big-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable. Origin reason is big-w-2: 0/2 nodes are unavailable: 2 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup small-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod big-w-N: FailedScheduling: Pod default/big-w-N can possibly be assigned to n-0, once minAvailable is satisfied'
- 'Pod big-w-N: FailedScheduling: Pod default/big-w-N can possibly be assigned to n-1, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod big-w-N: FailedScheduling: Pod default/big-w-N can possibly be assigned to n-0'
- 'Pod big-w-N: FailedScheduling: Pod default/big-w-N can possibly be assigned to n-1'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup small-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job big: PodGroupPending: PodGroup default:big unschedule,reason: 1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable'
- 'Job big: PodGroupPending: PodGroup default:big unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup big-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job big: PodGroupPending: PodGroup default:big unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'

v1.7.0: {kubernetes: v1.25.3, runs: 5, digest: b92ad757}
v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b92ad757}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b92ad757}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b92ad757}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b92ad757}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b92ad757}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b92ad757}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b92ad757}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: b92ad757}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b92ad757}
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s nodes default/zombie: {a: 1}
  9s podgroup default/zombie minMember: 1
  9s podgroup default/zombie minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  9s podgroup default/zombie phase: Running
  9s pods default/zombie: {Running: 1}
  19s nodes default/zombie: {a: 1}
  19s podgroup default/gang minMember: 2
  19s podgroup default/gang minResources: {cpu: 2.0, nvidia.com/gpu: 8.0}
  19s podgroup default/gang phase: Inqueue
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  19s podgroup default/small phase: Inqueue
  19s podgroup default/zombie minMember: 1
  19s podgroup default/zombie minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  19s podgroup default/zombie phase: Inqueue
  19s pods default/gang-w: {Pending: 2}
  19s pods default/small-w: {Pending: 1}
  19s pods default/zombie: {Terminating: 1}
  19s vcjob default/gang phase: Pending
  19s vcjob default/gang retries: 0
  19s vcjob default/small phase: Pending
  19s vcjob default/small retries: 0
  29s nodes default/zombie: {a: 1}
  29s podgroup default/gang minMember: 2
  29s podgroup default/gang minResources: {cpu: 2.0, nvidia.com/gpu: 8.0}
  29s podgroup default/gang phase: Inqueue
  29s podgroup default/small minMember: 1
  29s podgroup default/small minResources: {cpu: 1.0, nvidia.com/gpu: 1.0}
  29s podgroup default/small phase: Inqueue
  29s podgroup default/zombie minMember: 1
  29s podgroup default/zombie minResources: {cpu: 1.0, nvidia.com/gpu: 4.0}
  29s podgroup default/zombie phase: Inqueue
  29s pods default/gang-w: {Pending: 2}
  29s pods default/small-w: {Pending: 1}
  29s pods default/zombie: {Terminating: 1}
  29s vcjob default/gang phase: Pending
  29s vcjob default/gang retries: 0
  29s vcjob default/small phase: Pending
  29s vcjob default/small retries: 0
messages:
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 1 Pipelined, 2 minAvailable'
- 'PodGroup podgroup-UID: Scheduled: pod group is ready'
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod small-w-N: FailedScheduling: 0/3 nodes are unavailable: 3 Insufficient nvidia.com/gpu.'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 1 Pipelined, 2 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is small-w-0: 0/3 nodes are unavailable: 3 Insufficient nvidia.com/gpu.'
- 'PodGroup small-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is small-w-0: 0/3 nodes are unavailable: 3 Insufficient nvidia.com/gpu.'
---
releases: [v1.7.0, v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to b'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to a, once resource is released and minAvailable is satisfied'
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to b, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to a, once resource is released'
---
releases: [v1.7.0, v1.8.2, v1.9.0]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 1 Pipelined, 2 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'PodGroup small-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.7.0]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to a once resource is released'
- 'Pod small-w-N: FailedScheduling: all nodes are unavailable: 3 node(s) resource fit failed.'
---
releases: [v1.12.2]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup podgroup-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'

v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 482f7d14}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 482f7d14}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 482f7d14}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 482f7d14}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 482f7d14}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 482f7d14}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 482f7d14}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 482f7d14}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 482f7d14}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 4.0}
  9s podgroup default/first phase: Running
  9s podgroup default/large minMember: 4
  9s podgroup default/large minResources: {cpu: 8.0}
  9s podgroup default/large phase: Inqueue
  9s pods default/first-w: {Running: 1}
  9s pods default/large-w: {Pending: 4}
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/large phase: Pending
  9s vcjob default/large retries: 0
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 4.0}
  19s podgroup default/first phase: Running
  19s podgroup default/large minMember: 4
  19s podgroup default/large minResources: {cpu: 8.0}
  19s podgroup default/large phase: Inqueue
  19s podgroup default/small minMember: 1
  19s podgroup default/small minResources: {cpu: 2.0}
  19s podgroup default/small phase: Inqueue
  19s pods default/first-w: {Running: 1}
  19s pods default/large-w: {Pending: 4}
  19s pods default/small-w: {Pending: 1}
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/large phase: Pending
  19s vcjob default/large retries: 0
  19s vcjob default/small phase: Pending
  19s vcjob default/small retries: 0
  29s podgroup default/large minMember: 4
  29s podgroup default/large minResources: {cpu: 8.0}
  29s podgroup default/large phase: Running
  29s podgroup default/small minMember: 1
  29s podgroup default/small minResources: {cpu: 2.0}
  29s podgroup default/small phase: Inqueue
  29s pods default/first-w: {Succeeded: 1}
  29s pods default/large-w: {Running: 4}
  29s pods default/small-w: {Pending: 1}
  29s vcjob default/first phase: Completed
  29s vcjob default/first retries: 0
  29s vcjob default/large phase: Running
  29s vcjob default/large retries: 0
  29s vcjob default/small phase: Pending
  29s vcjob default/small retries: 0
messages:
- 'Pod large-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod small-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup large-UID: Scheduled: pod group is ready'
- 'PodGroup large-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup small-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 2 Pending, 4 minAvailable; Pending: 2 Unschedulable. Origin reason is large-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is small-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod large-w-N: FailedScheduling: pod group is not ready, 2 Allocated, 2 Pending, 4 minAvailable; Pending: 2 Unschedulable. Origin reason is large-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup large-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 2 Pending, 4 minAvailable; Pending: 2 Unschedulable. Origin reason is large-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup small-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is small-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod large-w-N: FailedScheduling: Pod default/large-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod large-w-N: FailedScheduling: Pod default/large-w-N can possibly be assigned to n'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is ready, 1 Binding, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedule,reason: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 2 Pending, 4 minAvailable; Pending: 2 Unschedulable'
- 'Job large: PodGroupPending: PodGroup default:large unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedule,reason: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
- 'Pod large-w-N: FailedScheduling: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 2 Pending, 4 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup large-UID: Unschedulable: 2/4 tasks in gang unschedulable: pod group is not ready, 2 Allocated, 2 Pending, 4 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup small-UID: Unschedulable: 1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job small: PodGroupPending: PodGroup default:small unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job large: PodGroupPending: PodGroup default:large unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is large-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod large-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is large-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup large-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is large-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
messages:
- 'PodGroup first-UID: Unschedulable: 0/1 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable'
- 'PodGroup large-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'

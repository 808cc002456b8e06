v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: fa25b1b8}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: fa25b1b8}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: fa25b1b8}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: fa25b1b8}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: fa25b1b8}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: fa25b1b8}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fa25b1b8}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: fa25b1b8}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: fa25b1b8}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 4.0}
  9s podgroup default/a phase: Inqueue
  9s podgroup default/b minMember: 4
  9s podgroup default/b minResources: {cpu: 4.0}
  9s podgroup default/b phase: Inqueue
  9s pods default/a-w: {Pending: 4}
  9s pods default/b-w: {Pending: 4}
  9s pods default/blocker: {Running: 1}
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 4
  19s podgroup default/a minResources: {cpu: 4.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 4
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Inqueue
  19s pods default/a-w: {Running: 4}
  19s pods default/b-w: {Pending: 4}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
  29s podgroup default/b minMember: 4
  29s podgroup default/b minResources: {cpu: 4.0}
  29s podgroup default/b phase: Running
  29s pods default/a-w: {Succeeded: 4}
  29s pods default/b-w: {Running: 4}
  29s vcjob default/a phase: Completed
  29s vcjob default/a retries: 0
  29s vcjob default/b phase: Running
  29s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is b-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is b-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is b-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Pod a-w-N: FailedScheduling: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 2/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 4 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'

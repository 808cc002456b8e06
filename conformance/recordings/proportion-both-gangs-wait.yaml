v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: eb4d2389}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: eb4d2389}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: eb4d2389}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: eb4d2389}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: eb4d2389}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: eb4d2389}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: eb4d2389}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: eb4d2389}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: eb4d2389}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 6
  9s podgroup default/a minResources: {cpu: 6.0}
  9s podgroup default/a phase: Inqueue
  9s podgroup default/b minMember: 6
  9s podgroup default/b minResources: {cpu: 6.0}
  9s podgroup default/b phase: Inqueue
  9s pods default/a-w: {Pending: 6}
  9s pods default/b-w: {Pending: 6}
  9s pods default/blocker: {Running: 1}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 6
  19s podgroup default/a minResources: {cpu: 6.0}
  19s podgroup default/a phase: Inqueue
  19s podgroup default/b minMember: 6
  19s podgroup default/b minResources: {cpu: 6.0}
  19s podgroup default/b phase: Inqueue
  19s pods default/a-w: {Pending: 6}
  19s pods default/b-w: {Pending: 6}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a phase: Pending
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup a-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'PodGroup b-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to n'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n'
---
releases: [v1.8.2, v1.9.0, v1.15.1]
messages:
- 'PodGroup a-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Pod a-w-N: FailedScheduling: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Pod a-w-N: FailedScheduling: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 2/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 2 Unschedulable, 4 Schedulable'
- 'Pod b-w-N: FailedScheduling: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.15.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable'

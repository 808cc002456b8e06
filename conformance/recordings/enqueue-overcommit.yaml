v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d530578d}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: d530578d}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: d530578d}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: d530578d}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: d530578d}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: d530578d}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d530578d}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: d530578d}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d530578d}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 8.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 2
  9s podgroup default/b minResources: {cpu: 4.0}
  9s podgroup default/b phase: Inqueue
  9s pods default/a-w: {Running: 4}
  9s pods default/b-w: {Pending: 2}
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Pending
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 4
  19s podgroup default/a minResources: {cpu: 8.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Inqueue
  19s podgroup default/c minMember: 1
  19s podgroup default/c minResources: {cpu: 3.0}
  19s podgroup default/c phase: Pending
  19s podgroup default/d minMember: 1
  19s podgroup default/d minResources: {cpu: 4.0}
  19s podgroup default/d phase: Pending
  19s pods default/a-w: {Running: 4}
  19s pods default/b-w: {Pending: 2}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
  19s vcjob default/c phase: Pending
  19s vcjob default/c retries: 0
  19s vcjob default/d phase: Pending
  19s vcjob default/d retries: 0
messages:
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup c-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup d-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is b-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable. Origin reason is b-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup c-UID: Unschedulable: resource in cluster is overused'
- 'PodGroup d-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n'
---
releases: [v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup c-UID: Unschedulable: resource in cluster is overused: overused cpu'
- 'PodGroup d-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job d: PodGroupPending: PodGroup default:d unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 1 Schedulable, 1 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job c: PodGroupPending: PodGroup default:c unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job d: PodGroupPending: PodGroup default:d unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup b-UID: Unschedulable: resource in cluster is overused: overused cpu'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'

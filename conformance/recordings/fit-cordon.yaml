v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: b17c6be8}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: b17c6be8}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: b17c6be8}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: b17c6be8}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: b17c6be8}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: b17c6be8}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b17c6be8}
v1.15.1: {kubernetes: v1.34.3, runs: 3, digest: b17c6be8}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: b17c6be8}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 3
  9s podgroup default/a minResources: {cpu: 12.0}
  9s podgroup default/a phase: Inqueue
  9s pods default/a-w: {Pending: 3}
  9s vcjob default/a phase: Pending
  9s vcjob default/a retries: 0
  19s nodes default/a-w: {a: 1, b: 2}
  19s podgroup default/a minMember: 3
  19s podgroup default/a minResources: {cpu: 12.0}
  19s podgroup default/a phase: Running
  19s pods default/a-w: {Running: 3}
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is a-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
- 'Pod a-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is a-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
- 'PodGroup a-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable. Origin reason is a-w-1: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 node(s) were unschedulable.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to a, once minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to a'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Pod a-w-N: FailedScheduling: 0/2 nodes are unavailable: 1 Insufficient cpu, 1 plugin NodeUnschedulable predicates failed node(s) were unschedulable.'
- 'Pod a-w-N: FailedScheduling: 2/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'

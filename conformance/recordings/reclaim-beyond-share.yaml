v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: 3ee51810}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 3ee51810}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: 3ee51810}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 3ee51810}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: 3ee51810}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 3ee51810}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3ee51810}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 3ee51810}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 3ee51810}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 8}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/b minMember: 6
  19s podgroup default/b minResources: {cpu: 6.0}
  19s podgroup default/b phase: Inqueue
  19s pods default/b-w: {Pending: 6}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/a phase: Running
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  19s evicted default/a-w: true
messages:
- 'Pod a-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup a-UID: Evict: reclaim'
- 'PodGroup b-UID: Unschedulable: 3/6 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 Pipelined, 6 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 5/6 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 5 Pending, 6 minAvailable; Pending: 2 Unschedulable, 3 Schedulable'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/6 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 5 Pending, 6 minAvailable; Pending: 2 Unschedulable, 3 Schedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 5/6 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 Pipelined, 6 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Binding, 1 minAvailable, 3 Releasing, 4 Pending; Pending: 4 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Releasing, 1 minAvailable, 3 Binding, 4 Pending; Pending: 4 Unschedulable'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Running, 1 minAvailable, 3 Releasing, 4 Pending; Pending: 4 Unschedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 1 Pipelined, 5 Pending, 6 minAvailable; Pending: 2 Unschedulable, 3 Schedulable'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 3 Pending, 3 Pipelined, 6 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s pods default/a-w: {Running: 8}
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 6/6 tasks in gang unschedulable: pod group is not ready, 6 Pending, 6 minAvailable; Pending: 6 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 3/6 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 5 Pending, 6 minAvailable; Pending: 2 Unschedulable, 3 Schedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 5/6 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 Pipelined, 6 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 6/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable'
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
- 'Pod b-w-N: FailedScheduling: 3/6 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 5 Pending, 6 minAvailable; Pending: 2 Unschedulable, 3 Schedulable'
- 'Pod b-w-N: FailedScheduling: 5/6 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 Pipelined, 6 minAvailable; Pending: 1 Schedulable, 2 Unschedulable'
- 'Pod b-w-N: FailedScheduling: 6/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 2/6 tasks in gang unschedulable: pod group is not ready, 2 Pending, 4 Pipelined, 6 minAvailable; Pending: 2 Unschedulable'
---
releases: [v1.9.0, v1.10.2]
varies:
  19s pods default/a-w: [{Pending: 5, Running: 3}, {Pending: 4, Running: 1, Terminating: 3}]
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 6/0 tasks in gang unschedulable: pod group is not ready, 6 minAvailable'
---
releases: [v1.11.2, v1.12.2]
varies:
  19s pods default/a-w: [{Pending: 5, Running: 3}, {Pending: 7, Running: 1}]
---
releases: [v1.12.2, v1.13.0]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2]
varies:
  19s pods default/a-w: [{Pending: 7, Running: 1}, {Pending: 5, Running: 3}]
---
releases: [v1.13.0]
facts:
  19s podgroup default/a phase: Inqueue
  19s pods default/a-w: {Pending: 7, Running: 1}
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Binding, 1 minAvailable, 3 Pending, 3 Releasing; Pending: 3 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
- 'PodGroup a-UID: Unschedulable: 3/7 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable, 3 Pending, 3 Releasing; Pending: 3 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 4/8 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 minAvailable, 3 Releasing, 4 Pending; Pending: 4 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 4/8 tasks in gang unschedulable: pod group is not ready, 1 Releasing, 1 minAvailable, 3 Binding, 4 Pending; Pending: 4 Unschedulable'

v1.8.2: {kubernetes: v1.34.3, runs: 3, digest: bdc7c8bc}
v1.9.0: {kubernetes: v1.34.3, runs: 3, digest: bdc7c8bc}
v1.10.2: {kubernetes: v1.34.3, runs: 3, digest: bdc7c8bc}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: bdc7c8bc}
v1.12.2: {kubernetes: v1.34.3, runs: 3, digest: bdc7c8bc}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: bdc7c8bc}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bdc7c8bc}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: bdc7c8bc}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: bdc7c8bc}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 1
  9s podgroup default/a minResources: {cpu: 1.0}
  9s podgroup default/a phase: Running
  9s podgroup default/b minMember: 1
  9s podgroup default/b minResources: {cpu: 1.0}
  9s podgroup default/b phase: Running
  9s pods default/a-w: {Running: 8}
  9s pods default/b-w: {Running: 2}
  9s queue one state: Open
  9s queue two state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  9s vcjob default/b phase: Running
  9s vcjob default/b retries: 0
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 1
  19s podgroup default/b minResources: {cpu: 1.0}
  19s podgroup default/gang minMember: 8
  19s podgroup default/gang minResources: {cpu: 8.0}
  19s queue one state: Open
  19s queue two state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b retries: 0
  19s vcjob default/gang retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/b phase: Running
  19s vcjob default/b phase: Running
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s podgroup default/gang phase: Inqueue
  19s pods default/gang-w: {Pending: 8}
  19s vcjob default/gang phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
facts:
  19s evicted default/a-w: true
  19s evicted default/b-w: true
messages:
- 'Pod a-w-N: Evict: Pod is evicted, because of reclaim'
- 'Pod b-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup a-UID: Evict: reclaim'
- 'PodGroup b-UID: Evict: reclaim'
---
releases: [v1.9.0, v1.11.2, v1.12.2, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s pods default/b-w: {Running: 2}
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod gang-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 8/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 8/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Unschedulable: 3/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Unschedulable: 3/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n'
---
releases: [v1.10.2, v1.11.2, v1.12.2]
messages:
- 'PodGroup gang-UID: Unschedulable: 5/8 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 5 Pending, 8 minAvailable; Pending: 1 Unschedulable, 4 Schedulable. Origin reason is gang-w-7: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s pods default/a-w: {Running: 8}
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 8/8 tasks in gang unschedulable: pod group is not ready, 8 Pending, 8 minAvailable; Pending: 8 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 8 Pending, 8 minAvailable; Pending: 8 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 2 Binding'
- 'PodGroup gang-UID: Unschedulable: 8/8 tasks in gang unschedulable: pod group is not ready, 8 Pending, 8 minAvailable; Pending: 8 Unschedulable. Origin reason is gang-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.8.2, v1.13.0]
facts:
  19s pods default/b-w: {Pending: 1, Running: 1}
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
---
releases: [v1.10.2, v1.12.2]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 4/8 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 5 Pending, 8 minAvailable; Pending: 1 Unschedulable, 4 Schedulable. Origin reason is gang-w-7: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.11.2, v1.12.2]
varies:
  19s pods default/a-w: [{Pending: 5, Running: 3}, {Pending: 3, Running: 5}]
messages:
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Unschedulable: 3/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to n, once minAvailable is satisfied'
---
releases: [v1.8.2]
incidents:
  unknown plugin capacity: Failed to get plugin capacity.
varies:
  19s pods default/a-w: [{Pending: 1, Running: 7}, {Pending: 7, Running: 1}]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 8/8 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 6 Pending, 8 minAvailable; Pending: 6 Unschedulable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 8/8 tasks in gang unschedulable: pod group is not ready, 8 Pipelined, 8 minAvailable'
- 'Pod gang-w-N: FailedScheduling: 8/8 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 6 Pending, 8 minAvailable; Pending: 6 Unschedulable'
- 'PodGroup gang-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 8 Pipelined, 8 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 6/8 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 6 Pending, 8 minAvailable; Pending: 6 Unschedulable'
---
releases: [v1.9.0]
varies:
  19s pods default/a-w: [{Pending: 5, Running: 3}, {Bound: 3, Running: 5}]
messages:
- 'Job a: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "a-UID": the object has been modified; please apply your changes to the latest version and try again'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Releasing'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 4/8 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 5 Pending, 8 minAvailable; Pending: 1 Unschedulable, 4 Schedulable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 8/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable'
- 'Pod gang-w-N: FailedScheduling: 8/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup gang-UID: Unschedulable: 3/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable'
- 'PodGroup gang-UID: Unschedulable: 5/8 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 5 Pending, 8 minAvailable; Pending: 1 Unschedulable, 4 Schedulable'
---
releases: [v1.10.2]
varies:
  19s podgroup default/b phase: [Running, Inqueue]
  19s pods default/a-w: [{Pending: 3, Running: 5}, {Running: 3, Terminating: 5}, {Pending: 5, Running: 1, Terminating: 2}]
  19s pods default/b-w: [{Running: 2}, {Pending: 2}]
  19s vcjob default/b phase: [Running, Pending]
---
releases: [v1.12.2]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 8/8 tasks in gang unschedulable: pod group is not ready, 3 Pending, 5 Pipelined, 8 minAvailable; Pending: 3 Unschedulable. Origin reason is gang-w-3: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.13.0]
facts:
  19s podgroup default/gang phase: Running
  19s pods default/a-w: {Pending: 7, Running: 1}
  19s pods default/gang-w: {Running: 8}
  19s vcjob default/gang phase: Running
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 7/8 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 Pipelined, 8 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is gang-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Running, 1 minAvailable, 7 Pending; Pending: 7 Unschedulable. Origin reason is a-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod gang-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 Pipelined, 8 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is gang-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 3 Releasing, 5 Binding'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 2 Binding'
- 'PodGroup b-UID: Unschedulable: 1/2 tasks in gang unschedulable: pod group is not ready, 1 Binding, 1 Pending, 1 minAvailable; Pending: 1 Unschedulable. Origin reason is b-w-1: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 8 Binding, 8 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 4/8 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 Pipelined, 8 minAvailable; Pending: 1 Schedulable, 3 Unschedulable. Origin reason is gang-w-5: 0/1 nodes are unavailable: 1 Insufficient cpu.'

v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 65d017ee}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 65d017ee}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 65d017ee}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 65d017ee}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 65d017ee}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 65d017ee}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 65d017ee}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 65d017ee}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 65d017ee}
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
  19s evicted default/a-w: true
  19s podgroup default/a minMember: 1
  19s podgroup default/a minResources: {cpu: 1.0}
  19s podgroup default/a phase: Running
  19s podgroup default/b minMember: 3
  19s podgroup default/b minResources: {cpu: 3.0}
  19s podgroup default/b phase: Inqueue
  19s pods default/a-w: {Running: 5, Terminating: 3}
  19s pods default/b-w: {Pending: 3}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Pending
  19s vcjob default/b retries: 0
  29s evicted default/a-w: true
  29s podgroup default/a minMember: 1
  29s podgroup default/a minResources: {cpu: 1.0}
  29s podgroup default/a phase: Running
  29s podgroup default/b minMember: 3
  29s podgroup default/b minResources: {cpu: 3.0}
  29s podgroup default/b phase: Running
  29s pods default/a-w: {Pending: 3, Running: 5}
  29s pods default/b-w: {Running: 3}
  29s queue a state: Open
  29s queue b state: Open
  29s vcjob default/a phase: Running
  29s vcjob default/a retries: 0
  29s vcjob default/b phase: Running
  29s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup a-UID: Evict: reclaim'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 3 Pending, 5 Running; Pending: 3 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 3 Pending, 5 Running; Pending: 3 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is ready, 3 Binding, 3 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "a-UID": the object has been modified; please apply your changes to the latest version and try again'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
---
releases: [v1.11.2, v1.15.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 3/3 tasks in gang unschedulable: pod group is not ready, 3 Pipelined, 3 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 1/3 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 2 Allocated, 3 minAvailable'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 Pipelined, 2 Allocated, 3 minAvailable'
---
releases: [v1.12.2]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 Pending, 1 minAvailable, 5 Running; Pending: 1 Unschedulable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 3 Binding, 3 minAvailable'
---
releases: [v1.16.0-alpha.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/3 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pipelined, 3 minAvailable'
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 Pending, 1 minAvailable, 2 Releasing, 5 Running; Pending: 1 Unschedulable'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'PodGroup b-UID: Unschedulable: 0/3 tasks in gang unschedulable: pod group is not ready, 1 Allocated, 2 Pipelined, 3 minAvailable'

v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 478bc29a}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 478bc29a}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: 478bc29a}
v1.11.2: {kubernetes: v1.34.3, runs: 3, digest: 478bc29a}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: 478bc29a}
v1.13.0: {kubernetes: v1.34.3, runs: 3, digest: 478bc29a}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: 478bc29a}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 478bc29a}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 478bc29a}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 4
  9s podgroup default/a minResources: {cpu: 8.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s podgroup default/a minMember: 4
  19s podgroup default/a minResources: {cpu: 8.0}
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 4.0}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a retries: 0
  19s vcjob default/b retries: 0
messages:
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4]
facts:
  19s podgroup default/a phase: Running
  19s pods default/a-w: {Running: 4}
  19s vcjob default/a phase: Running
  19s vcjob default/b phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.14.4]
facts:
  19s podgroup default/b phase: Pending
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
incidents:
  rejected configuration: 'failed to find Action  gangreclaim, ignore it'
messages:
- 'PodGroup b-UID: Unschedulable: resource in cluster is overused'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.12.2, v1.13.0]
incidents:
  unknown action gangreclaim: 'Failed to find Action  gangreclaim, ignore it'
facts:
  19s podgroup default/b phase: Inqueue
  19s pods default/b-w: {Pending: 2}
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/a-w: true
  19s podgroup default/a phase: Inqueue
  19s podgroup default/b phase: Running
  19s pods default/a-w: {Pending: 4}
  19s pods default/b-w: {Running: 2}
  19s vcjob default/a phase: Pending
  19s vcjob default/b phase: Running
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is a-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Releasing, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: Evict: Pod is evicted, because of gangreclaim'
- 'Pod a-w-N: FailedScheduling: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: Pod default/a-w-N can possibly be assigned to n, once minAvailable is satisfied'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is a-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
- 'PodGroup a-UID: Evict: gangreclaim'
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Releasing, 4 minAvailable'
- 'PodGroup a-UID: Unschedulable: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pending, 4 minAvailable; Pending: 2 Schedulable, 2 Unschedulable. Origin reason is a-w-2: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'
---
releases: [v1.14.4]
incidents:
  rejected configuration: failed to find Action  gangreclaim
messages:
- 'PodGroup b-UID: Unschedulable: resource in cluster is overused: overused cpu'

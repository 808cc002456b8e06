v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: 2de53a32}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 2de53a32}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2de53a32}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 2de53a32}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2de53a32}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 2de53a32}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2de53a32}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 2de53a32}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 2de53a32}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/a minMember: 8
  9s podgroup default/a minResources: {cpu: 8.0}
  9s podgroup default/a phase: Running
  9s pods default/a-w: {Running: 8}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/a phase: Running
  9s vcjob default/a retries: 0
  19s evicted default/a-w: true
  19s podgroup default/a minMember: 8
  19s podgroup default/a minResources: {cpu: 8.0}
  19s podgroup default/a phase: Unknown
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 2.0}
  19s podgroup default/b phase: Running
  19s pods default/a-w: {Pending: 2, Running: 6}
  19s pods default/b-w: {Running: 2}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a phase: Pending
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup a-UID: Evict: reclaim'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 6 Running, 8 minAvailable'
- 'PodGroup a-UID: Unschedulable: 2/8 tasks in gang unschedulable: pod group is not ready, 2 Pending, 6 Running, 8 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/8 tasks in gang unschedulable: pod group is not ready, 2 Pending, 6 Running, 8 minAvailable; Pending: 2 Unschedulable'
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 2/8 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 6 Running, 8 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 2 Pending, 6 Running, 8 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod b-w-N: FailedScheduling: Pod default/b-w-N can possibly be assigned to n, once resource is released'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 8 Binding, 8 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/8 tasks in gang unschedulable: pod group is not ready, 2 Pending, 6 Running, 8 minAvailable; Pending: 2 Unschedulable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 2/8 tasks in gang unschedulable: pod group is not ready, 2 Releasing, 6 Running, 8 minAvailable'
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Pod a-w-N: FailedScheduling: 2/8 tasks in gang unschedulable: pod group is not ready, 2 Pending, 6 Running, 8 minAvailable; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 8/0 tasks in gang unschedulable: pod group is not ready, 8 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.9.0]
messages:
- 'Job a: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "a-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 8 Binding, 8 minAvailable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'

v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: d05d449b}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: d05d449b}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d05d449b}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: d05d449b}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d05d449b}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: d05d449b}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d05d449b}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: d05d449b}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: d05d449b}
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
  19s podgroup default/b minMember: 4
  19s podgroup default/b minResources: {cpu: 4.0}
  19s podgroup default/b phase: Running
  19s pods default/a-w: {Pending: 4, Running: 4}
  19s pods default/b-w: {Running: 4}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/a phase: Running
  19s vcjob default/a retries: 0
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
messages:
- 'Pod a-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup a-UID: Evict: reclaim'
- 'PodGroup a-UID: Scheduled: pod group is ready'
- 'PodGroup a-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pipelined, 4 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Pipelined, 4 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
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
- 'Pod a-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 4 Pending, 4 Running; Pending: 4 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod a-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 4 Pending, 4 Running; Pending: 4 Unschedulable'
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 4 Binding, 4 minAvailable'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 4/4 tasks in gang unschedulable: pod group is not ready, 4 Pipelined, 4 minAvailable'
- 'Pod a-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Pipelined, 4 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job a: PodGroupPending: PodGroup default:a unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
---
releases: [v1.13.0]
messages:
- 'PodGroup a-UID: Unschedulable: 0/8 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 8 Binding'
- 'PodGroup b-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 4 Binding, 4 minAvailable'

v1.8.2: {kubernetes: v1.34.3, runs: 12, digest: 281c506e}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: 281c506e}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 281c506e}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: 281c506e}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 281c506e}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: 281c506e}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 281c506e}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: 281c506e}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: 281c506e}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/first minMember: 1
  9s podgroup default/first minResources: {cpu: 1.0}
  9s podgroup default/first phase: Running
  9s podgroup default/second minMember: 1
  9s podgroup default/second minResources: {cpu: 1.0}
  9s podgroup default/second phase: Running
  9s pods default/first-w: {Running: 4}
  9s pods default/second-w: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/first phase: Running
  9s vcjob default/first retries: 0
  9s vcjob default/second phase: Running
  9s vcjob default/second retries: 0
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 2.0}
  19s podgroup default/b phase: Running
  19s podgroup default/first minMember: 1
  19s podgroup default/first minResources: {cpu: 1.0}
  19s podgroup default/first phase: Running
  19s podgroup default/second minMember: 1
  19s podgroup default/second minResources: {cpu: 1.0}
  19s podgroup default/second phase: Running
  19s pods default/b-w: {Running: 2}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
  19s vcjob default/first phase: Running
  19s vcjob default/first retries: 0
  19s vcjob default/second phase: Running
  19s vcjob default/second retries: 0
messages:
- 'Pod first-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup first-UID: Evict: reclaim'
- 'PodGroup first-UID: Scheduled: pod group is ready'
- 'PodGroup first-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup second-UID: Scheduled: pod group is ready'
- 'PodGroup second-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  19s evicted default/first-w: true
  19s pods default/first-w: {Pending: 2, Running: 2}
  19s pods default/second-w: {Running: 4}
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is b-w-0: 0/1 nodes are unavailable: 1 Insufficient cpu.'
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
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0]
messages:
- 'Pod first-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod first-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup first-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup second-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Job first: PodGroupPending: PodGroup default:first unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod first-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job first: PodGroupPending: PodGroup default:first unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job second: PodGroupPending: PodGroup default:second unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.8.2]
varies:
  19s evicted default/first-w: [true, null]
  19s evicted default/second-w: [null, true]
  19s pods default/first-w: [{Pending: 2, Running: 2}, {Running: 4}, {Pending: 1, Running: 3}]
  19s pods default/second-w: [{Running: 4}, {Pending: 2, Running: 2}, {Pending: 1, Running: 3}]
---
releases: [v1.13.0]
messages:
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup first-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup second-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'

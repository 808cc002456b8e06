v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: '61104619'}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: '61104619'}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: '61104619'}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: '61104619'}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: '61104619'}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: '61104619'}
v1.14.4: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: '61104619'}
v1.15.1: {kubernetes: v1.34.3, runs: 5, digest: '61104619'}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.15.1, digest: '61104619'}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.15.1, v1.16.0-alpha.1]
facts:
  9s podgroup default/kept minMember: 1
  9s podgroup default/kept minResources: {cpu: 1.0}
  9s podgroup default/kept phase: Running
  9s podgroup default/open minMember: 1
  9s podgroup default/open minResources: {cpu: 1.0}
  9s podgroup default/open phase: Running
  9s pods default/kept-w: {Running: 4}
  9s pods default/open-w: {Running: 4}
  9s queue a state: Open
  9s queue b state: Open
  9s vcjob default/kept phase: Running
  9s vcjob default/kept retries: 0
  9s vcjob default/open phase: Running
  9s vcjob default/open retries: 0
  19s evicted default/open-w: true
  19s podgroup default/b minMember: 2
  19s podgroup default/b minResources: {cpu: 2.0}
  19s podgroup default/b phase: Running
  19s podgroup default/kept minMember: 1
  19s podgroup default/kept minResources: {cpu: 1.0}
  19s podgroup default/kept phase: Running
  19s podgroup default/open minMember: 1
  19s podgroup default/open minResources: {cpu: 1.0}
  19s podgroup default/open phase: Running
  19s pods default/b-w: {Running: 2}
  19s pods default/kept-w: {Running: 4}
  19s pods default/open-w: {Pending: 2, Running: 2}
  19s queue a state: Open
  19s queue b state: Open
  19s vcjob default/b phase: Running
  19s vcjob default/b retries: 0
  19s vcjob default/kept phase: Running
  19s vcjob default/kept retries: 0
  19s vcjob default/open phase: Running
  19s vcjob default/open retries: 0
messages:
- 'Pod open-w-N: Evict: Pod is evicted, because of reclaim'
- 'PodGroup b-UID: Scheduled: pod group is ready'
- 'PodGroup b-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'PodGroup kept-UID: Scheduled: pod group is ready'
- 'PodGroup kept-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'PodGroup open-UID: Evict: reclaim'
- 'PodGroup open-UID: Scheduled: pod group is ready'
- 'PodGroup open-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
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
- 'Pod open-w-N: FailedScheduling: pod group is not ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
---
releases: [v1.14.4, v1.15.1, v1.16.0-alpha.1]
messages:
- 'Pod open-w-N: FailedScheduling: pod group is ready, 1 minAvailable, 2 Pending, 2 Running; Pending: 2 Unschedulable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
- 'PodGroup kept-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup open-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job b: PodGroupPending: PodGroup default:b unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'Job kept: PodGroupPending: PodGroup default:kept unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job open: PodGroupPending: PodGroup default:open unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Pod open-w-N: FailedScheduling: all nodes are unavailable'
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job b: PodGroupPending: PodGroup default:b unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job kept: PodGroupPending: PodGroup default:kept unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
- 'Job open: PodGroupPending: PodGroup default:open unschedulable, reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
---
releases: [v1.9.0]
messages:
- 'Job open: PodGroupError: Failed to create PodGroup, err: Operation cannot be fulfilled on podgroups.scheduling.volcano.sh "open-UID": the object has been modified; please apply your changes to the latest version and try again'
---
releases: [v1.13.0]
messages:
- 'PodGroup b-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
- 'PodGroup kept-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup open-UID: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'

v1.8.2: {kubernetes: v1.34.3, runs: 1, like: v1.9.0, digest: f19996b2}
v1.9.0: {kubernetes: v1.34.3, runs: 1, like: v1.10.2, digest: f19996b2}
v1.10.2: {kubernetes: v1.34.3, runs: 1, like: v1.11.2, digest: f19996b2}
v1.11.2: {kubernetes: v1.34.3, runs: 1, like: v1.12.2, digest: f19996b2}
v1.12.2: {kubernetes: v1.34.3, runs: 1, like: v1.13.0, digest: f19996b2}
v1.13.0: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f19996b2}
v1.14.4: {kubernetes: v1.34.3, runs: 3, digest: f19996b2}
v1.16.0-alpha.1: {kubernetes: v1.34.3, runs: 1, like: v1.14.4, digest: f19996b2}
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
facts:
  19s podgroup default/cheap minMember: 1
  19s podgroup default/cheap minResources: {}
  19s podgroup default/cheap phase: Running
  19s pods default/cheap: {Running: 4}
  29s evicted default/cheap: true
  29s podgroup default/cheap minMember: 1
  29s podgroup default/cheap minResources: {}
  29s podgroup default/cheap phase: Running
  29s podgroup default/gang minMember: 2
  29s podgroup default/gang minResources: {cpu: 4.0}
  29s podgroup default/gang phase: Running
  29s pods default/cheap: {Running: 2}
  29s pods default/gang-w: {Running: 2}
  29s vcjob default/gang phase: Running
  29s vcjob default/gang retries: 0
messages:
- 'Pod cheap-N: Evict: Pod is evicted, because of preempt'
- 'PodGroup cheap: Evict: preempt'
- 'PodGroup cheap: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Scheduled: pod group is ready'
- 'PodGroup gang-UID: Unschedulable: 0/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2, v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-w-0: 0/204 nodes are unavailable: 204 Insufficient cpu.'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable. Origin reason is gang-w-0: 0/204 nodes are unavailable: 204 Insufficient cpu.'
---
releases: [v1.8.2, v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to a-large, once resource is released'
---
releases: [v1.12.2, v1.13.0, v1.14.4, v1.16.0-alpha.1]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to a-large, once resource is released and minAvailable is satisfied'
---
releases: [v1.9.0, v1.10.2, v1.11.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to c-large, once resource is released'
---
releases: [v1.12.2, v1.14.4, v1.16.0-alpha.1]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to c-large, once resource is released and minAvailable is satisfied'
---
releases: [v1.8.2, v1.9.0]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
- 'Job gang: PodGroupPending: PodGroup default:gang unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Pipelined, 2 minAvailable'
---
releases: [v1.10.2, v1.11.2]
messages:
- 'Job gang: PodGroupPending: PodGroup default:gang unschedulable, reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
---
releases: [v1.14.4, v1.16.0-alpha.1]
messages:
- 'PodGroup cheap: Unschedulable: 0/4 tasks in gang unschedulable: pod group is ready, 1 minAvailable, 4 Binding'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is ready, 2 Binding, 2 minAvailable'
---
releases: [v1.8.2]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to b-large, once resource is released'
---
releases: [v1.13.0]
messages:
- 'Pod gang-w-N: FailedScheduling: Pod default/gang-w-N can possibly be assigned to d-large, once resource is released and minAvailable is satisfied'
- 'PodGroup cheap: Unschedulable: 0/4 tasks in gang unschedulable: pod group is not ready, 1 minAvailable, 4 Binding'
- 'PodGroup gang-UID: Unschedulable: 0/2 tasks in gang unschedulable: pod group is not ready, 2 Binding, 2 minAvailable'
